// One line of the typed form: a rule's name, then its clue, a colon and its cells. See docs/constraints.md.
import { quote } from '../../core/errors.ts';
import { listed } from '../../core/words.ts';
import type { CellPosition, StatedRule } from '../../model/schema.ts';
import type { RuleDefinition } from '../../sudoku/rules/define.ts';
import { line as touching } from '../../sudoku/rules/forms.ts';
import { DEFINED, keyOf, rulesNamed, WHOLE_GRID_RULES } from '../../sudoku/rules/names.ts';
import type { Meaning } from './statement.ts';

const CELL = /r(\d{1,4})c(\d{1,4})/gi;
const NAME = /^(?:(?!r\d)[a-z][a-z'’]*(?:[ /]|-(?!\d)){0,3}){0,4}/i;
const WORD = /\p{L}{2,}/gu;
const AS_NOTE = 'If this line is a note, start it with #.';
/** These are options of a request, and not `constraints`. */
const OTHER_NAMES = new Map([
  ['cage', 'cage'],
  ['killer', 'cage'],
  ['killercage', 'cage'],
  ['candidate', 'candidates'],
  ['diagonal', 'diagonals'],
]);
const ALL_NAMES = [...DEFINED.map(({ type }) => type), ...new Set(OTHER_NAMES.values())];
const WITHOUT_CELLS = [...WHOLE_GRID_RULES.map(({ type }) => type), 'diagonals'];
const JOINER = /^(?:and|with|plus|rules?|constraints?|variants?)$/i;
/** What a solver jots down beside some cells. */
const SOLVERS_NOTE =
  /\b(?:naked|hidden|pointing|claiming|locked|single|pair|triple|wing|\w*fish|stuck|hint|tip|note|start|next|step|guess|try|check|mistake|error|wrong|solved|todo)s?\b/i;
const RULE_WORDS =
  /\b(?:adds? (?:up|to)|totals?|differs?|(?:less|more|bigger|larger|smaller|higher|lower) than|consecutive)\b/i;
const RELATION = /c\d+ ?(?:[+<>=≠]=? ?r\d|[-x×/]? ?r\d+c\d+ ?=)/i;
const GRID_CELLS = /(?:[\d._-][ ,;|\t]{0,3}){4}/;

const OPTIONS: [RegExp, (value: string) => Meaning][] = [
  [/^box ?rows[ :=]{1,3}([1-9]\d?)$/i, (rows) => ({ options: { boxRows: Number(rows) } })],
  [/^regions[ :=]{1,3}(?=.*(\w)\1)(?!.*\b(?:are|the|in|see)\b)([\w ]{16,})$/i, (regions) => ({ options: { regions } })],
  [/^regions: (\d{3} \d{3} \d{3}|\d\d \d\d)$/, (regions) => ({ options: { regions } })],
  [/^symbols[ :=]{1,3}(?=.*(?:\d|abc))(\w{4,36})$/i, (symbols) => ({ options: { symbols } })],
  [/^symbols ([A-Z]{4,36})$/, (symbols) => ({ options: { symbols } })],
  [/^size[ :=]{1,3}([1-9]\d?)$/i, (size) => ({ size: Number(size) })],
  [/^sum[ :=]{1,3}(-?\d{1,14})$/i, (sum) => ({ magic: { sum: Number(sum) } })],
  [
    /^values[ :=]{1,3}(any|-?\d+\.\.-?\d+|-?\d+(?: -?\d+)+)$/i,
    (values) => ({ magic: { values: values.toLowerCase().replaceAll(' ', ',') } }),
  ],
];

/** Without a remark at its end, a list's bullet or number, and what a spreadsheet or Markdown adds. */
const undressed = (text: string) =>
  text
    .split(/#|\/\//, 1)[0]
    .replace(/(?<!\p{L})'|'(?!\p{L})/gu, ' ')
    .replace(/[\s,;|"“”`*_]+/g, ' ')
    .replace(/^[ >•–-]*(?:\d{1,3}[.)] )?/, '')
    .replace(/ ?\.? ?$/, '');

/** Undefined for a line that is no rule, nor meant as one. */
export function meaningOf(written: string): Meaning | undefined {
  const text = undressed(written);
  for (const [pattern, meaning] of OPTIONS) {
    const value = pattern.exec(text)?.at(-1);
    if (value) return meaning(value);
  }
  const several = wholeGridRules(text);
  // A Minimum Sudoku is one with the fewest givens.
  if (several || /^minimum sudokus?\b(?!.*\dc\d)/i.test(text)) return several;
  const head = NAME.exec(text)?.[0] ?? '';
  const [name, tail] = [head.replace(/(?: of)?[ /-]*$/i, ''), text.slice(head.length)];
  const [other, named] = [OTHER_NAMES.get(keyOf(name)), rulesNamed(name)];
  const [definition] = named;
  if (other === 'diagonals' || (definition && !definition.form)) {
    return wholeGrid(name, tail, other ? { options: { diagonals: true } } : { rule: { type: definition.type } });
  }
  if (!other && !definition) {
    const meaning = unknown(name, tail);
    const isOnGrid = meaning && tail.search(CELL) >= 0 && GRID_CELLS.test(written.slice(0, written.search(CELL)));
    return isOnGrid ? { fault: `Put each rule on a line of its own, under the grid. ${AS_NOTE}`, isOnGrid } : meaning;
  }
  if (tail.search(CELL) >= 0) {
    if (named.length < 2) return withCells(other ?? definition.type, tail, definition);
    return {
      fault: `${quote(name)} may be ${listed(
        named.map(({ type }) => type),
        'or',
      )}. Write which.`,
    };
  }
  // Without cells it may be a title, the rule in words, or a figure as in "Sum: 45 45 45".
  if (!/\d/.test(tail) || (tail.match(WORD)?.length ?? 0) > 1) return definition && { mentions: named };
  const isFigures = /^[^:]*$|^: ?\d+$/.test(tail) || (name.length < 4 && tail[0] === ':');
  return isFigures ? undefined : { fault: `After ${quote(name)}, write each cell as r1c2. ${AS_NOTE}` };
}

/** A line that only lists rules of the whole grid, as "Rules: noXV and anti-knight" does. */
function wholeGridRules(text: string): Meaning | undefined {
  const words = text.split(/[ :+&/]+/, 60).filter((word) => word && !JOINER.test(word));
  if (words.length === 0 || /[\d=?]/.test(text)) return undefined;
  const types = new Set<string>();
  while (words.length > 0) {
    const typeOf = (length: number) => {
      const name = words.slice(0, length).join(' ');
      const type = OTHER_NAMES.get(keyOf(name)) ?? rulesNamed(name)[0]?.type;
      return WITHOUT_CELLS.includes(type) ? type : '';
    };
    const length = [3, 2, 1].find(typeOf);
    if (!length) return types.size > 0 ? unknown(words[0], '') : undefined;
    types.add(typeOf(length));
    words.splice(0, length);
  }
  const options = types.delete('diagonals') ? { diagonals: true } : undefined;
  const [rule, ...others] = [...types].map((type) => ({ type }));
  return { rule, others, options };
}

function wholeGrid(name: string, tail: string, meaning: Meaning): Meaning | undefined {
  if (/^[:=]? ?(?:true|yes|on)?!?$/i.test(tail)) return meaning;
  const hasCells = tail.search(CELL) >= 0;
  // Any other title is left to the headings, and so is what is said of diagonals, which may be of one.
  if (!hasCells && (!/^[:=]/.test(tail) || (meaning.options && !/^. ?\w+$/.test(tail)))) return undefined;
  if (!hasCells && (tail.match(WORD)?.length ?? 0) > 2) return meaning;
  const cure = meaning.options ? 'For one diagonal, write different: and its cells.' : 'Write it alone, or not at all.';
  return { fault: `${quote(name)} holds on the whole grid, and takes nothing after it. ${cure}` };
}

function unknown(name: string, tail: string): Meaning | undefined {
  const cells = tail.match(CELL)?.length ?? 0;
  if (cells === 0 && (tail !== '' || name === '')) return undefined;
  const key = keyOf(name);
  const near = (cells > 0 ? ALL_NAMES : WITHOUT_CELLS).find((each) => isNear(key, keyOf(each)));
  const [first] = name.split(' ');
  const isList = !/\p{L}{2}|c\d+ ?(?:=|<>) ?\d/iu.test(tail) && (cells > 1 || tail.includes(':') || name === '');
  const isNamed = (word: string) => OTHER_NAMES.has(keyOf(word)) || rulesNamed(word).length > 0;
  const isNote = SOLVERS_NOTE.test(name);
  const isMeant =
    cells > 0 ? (isList && !isNote) || isNamed(first) : /^[a-z]{2,}[A-Z][a-z]{2,}$|^[Aa]nti[ -]\w+$/.test(name);
  if (!near && !isMeant) {
    const text = `${name} ${tail}`;
    const isSaid =
      cells > 0 && (RULE_WORDS.test(text) || (!isNote && RELATION.test(text)) || text.match(WORD)?.some(isNamed));
    return isSaid
      ? { fault: `This line may state a rule. Write it as in sum 5: r1c1 r1c2, or even: r1c1. ${AS_NOTE}` }
      : undefined;
  }
  if (name === '') return { fault: 'These cells have no rule. Write each rule on one line, with its name first.' };
  const cure = near ? `Is it ${near}?` : `The rules are ${listed(ALL_NAMES)}.`;
  return { fault: `There is no rule called ${quote(name)}. ${cure} ${AS_NOTE}` };
}

/** Whether a slip of the keys, or two in a long word, would turn one into the other. */
function isNear(typed: string, name: string, slips = name.length > 8 ? 2 : 1): boolean {
  if (typed === name) return true;
  if (slips === 0 || Math.abs(typed.length - name.length) > slips) return false;
  if (typed[0] === name[0]) return isNear(typed.slice(1), name.slice(1), slips);
  const swapped = typed.charAt(1) + typed.charAt(0) + typed.slice(2);
  return [
    [typed.slice(1), name],
    [typed, name.slice(1)],
    [typed.slice(1), name.slice(1)],
    [swapped, name],
  ].some(([a, b]) => isNear(a, b, slips - 1));
}

const cellsIn = (text: string): CellPosition[] =>
  [...text.matchAll(CELL)].map(([, row, column]) => ({ row: Number(row), column: Number(column) }));

function withCells(type: string, tail: string, definition?: RuleDefinition): Meaning {
  const needs = type === 'candidates' ? 'values' : definition?.needs;
  const takesCells = needs === 'circle' || needs === 'copy';
  // The colon may be left out where no cells stand before it.
  const cut = takesCells ? tail.indexOf(':') : tail.search(CELL);
  const [before, after] = [tail.slice(0, Math.max(cut, 0)), tail.slice(cut + Number(takesCells))];
  const [first, cells] = [cellsIn(before), cellsIn(after)];
  if (takesCells && first.length === 0)
    return { fault: `Write the ${needs} before a colon, and the other cells after it, as in ${type} r1c1: r2c2 r3c3.` };
  const clue = before.replace(CELL, ' ');
  // Between cells that do not touch, a dash might mean all those between.
  const isPath = cells.slice(1).every((cell, place) => touching().fits([cells[place], cell]));
  const rest = after.replace(CELL, ' ').replace(isPath ? /->|[-–→()[\]]/g : /[()[\]]/g, ' ');
  const [stray] = /[^ ]+/.exec(clue.replace(/\b\d{1,9}\b|[:=()]/g, ' ') + rest) ?? [];
  if (stray) return { fault: `${quote(stray)} has no place in this ${type}. List each cell, as r1c2. ${AS_NOTE}` };

  const numbers = clue.match(/\d+/g)?.map(Number) ?? [];
  if (needs === 'values' ? numbers.length === 0 : numbers.length > 1)
    return { fault: `Before its colon, ${type} takes ${needs === 'values' ? 'its values' : 'at most one number'}.` };
  if (type === 'candidates') return { marks: { values: numbers, cells } };
  if (!definition) return { cages: [{ sum: numbers[0], cells }] };
  const rule: StatedRule = { type, cells };
  if (takesCells) rule[needs] = first;
  if (needs === 'values') rule.values = numbers;
  else if (numbers.length > 0) [rule.value] = numbers;
  return { rule };
}
