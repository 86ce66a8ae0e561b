// A text may hold a link, or typed rules, or both. They are taken out first, and the forms read what is left.
import type { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { isComment, type Line, linesOf, plainForms, requireText } from '../core/text.ts';
import { linksIn, refuseShortLink } from '../link/packing.ts';
import { type Linked, readLink } from '../link/read.ts';
import { DEFAULT_SIZE } from '../model/cells.ts';
import type { GridInput } from '../model/sheet.ts';
import { DEFINED } from '../sudoku/rules/names.ts';
import { MAX_LENGTH, manyPuzzlesError, type Spend, withinBudget } from './bounds.ts';
import { type Heading, headingsIn } from './headings.ts';
import { TextLine } from './page.ts';
import { meaningOf } from './typed/rule-line.ts';
import { hasCells, type Statement } from './typed/statement.ts';
import { MAY_STATE_RULES, statementsIn, without } from './typed/typed.ts';

/** Every constraint, a cage and candidates for each cell, and some options. */
const MAX_STATEMENTS = LIMITS.constraints + 3 * LIMITS.solveCells;

export interface Variant {
  /** The rest of the text, unless a link or the rules are the whole puzzle. */
  grid?: GridInput;
  /** The words that stand beside those. */
  notes: number[];
  link?: Linked;
  statements: Statement[];
  headings: Heading[];
}

export function takeVariant(written: GridInput | undefined, budget: Budget): Variant {
  if (typeof written !== 'string' || written.length > MAX_LENGTH || !MAY_STATE_RULES.test(written))
    return { grid: written, notes: [], statements: [], headings: [] };
  requireText(written);
  return withinBudget(written, budget, (spend) => {
    const [link, text] = takeLink(plainForms(written), spend);
    const statements = statementsIn(text, spend, MAX_STATEMENTS);
    const comments = commentedRules(text, spend);
    const taken = statements.flatMap(({ lines, mentions, isOnGrid }) => (mentions || isOnGrid ? [] : lines));
    const rest = without(text, [...taken, ...comments.filter(({ isPlaced }) => isPlaced)]);
    // A rule behind a # may be a heading, or may have been switched off.
    const headings = headingsIn(withoutSentences(rest, statements), spend).map((heading) =>
      comments.some(({ number }) => number === heading.line) ? { ...heading, isTitle: false } : heading,
    );
    const sure = statements.find((each) => each.rule ?? hasCells(each));
    if (link || sure) headings.push({ names: 'sudoku', words: '', line: sure?.lines[0].number ?? 1, isTitle: true });

    const notes: number[] = [];
    for (const { number, text: line } of linesOf(rest)) {
      spend(line.length);
      if (!/[^\s,;]/.test(line) || isComment(line)) continue;
      const isNote = line.length < 5000 && (line.trim().startsWith('```') || new TextLine(number, line).isProse);
      if (link && !isNote) throw manyPuzzlesError(number);
      if (!isNote) return { grid: rest, notes: [], statements, headings };
      notes.push(number);
    }
    if (!link && !statements.some(hasCells)) refuseShortLink(rest);
    // A rule for the whole grid may stand alone, but under words it is more likely the title of a grid gone wrong.
    const isWhole =
      link ||
      statements.some(
        (each) => hasCells(each) || each.options?.regions || each.fault || (each.rule && notes.length === 0),
      );
    if (isWhole && !link) statements.push(...sizesIn(rest));
    return isWhole ? { notes, link, statements, headings } : { grid: rest, notes: [], statements, headings };
  });
}

/** The sentence that explains a typed rule, as our own text has it, states no further rule. */
function withoutSentences(text: string, statements: Statement[]): string {
  const typed = DEFINED.flatMap(({ type, sentence }) => {
    const rule = statements.find((each) => each.rule?.type === type)?.rule;
    return rule ? sentence({ value: rule.value ?? 0 }, DEFAULT_SIZE) : [];
  });
  return typed.reduce((rest, sentence) => rest.replaceAll(sentence, ''), text);
}

/** Where rules stand alone, a title such as "Thermo 6x6" gives the side. */
function sizesIn(text: string): Statement[] {
  const sizes: Statement[] = [];
  for (const line of linesOf(text)) {
    const size = Number(/\b([4-9]|[1-9]\d) ?(?:[x×]|by) ?\1\b(?! box)/i.exec(line.text)?.[1]);
    if (!size || size === sizes[0]?.size) continue;
    if (sizes.length > 0) return [...sizes, { lines: [line], fault: 'The text states two sizes. Keep one.' }];
    sizes.push({ lines: [line], size });
  }
  return sizes;
}

/** The same link may stand twice, as it does in Markdown. */
function takeLink(text: string, spend: Spend): [Linked | undefined, rest: string] {
  let [link, rest, last, seen]: [Linked | undefined, string, number, string] = [undefined, '', 0, ''];
  for (const { data, start, end } of linksIn(text, spend)) {
    if (data instanceof PuzzleError) throw data;
    link = readLink(data);
    const json = JSON.stringify(link);
    if (seen && json !== seen) throw manyPuzzlesError(text.slice(0, start).split('\n').length);
    rest += text.slice(last, Math.max(last, start)) + text.slice(Math.max(last, start), end).replace(/[^\n]+/g, '');
    [last, seen] = [Math.max(last, end), json];
  }
  return [link, rest + text.slice(last)];
}

/** Comments that hold a rule just as it is typed. */
function commentedRules(text: string, spend: Spend): (Line & { isPlaced: boolean })[] {
  const found = [];
  for (const line of text.includes('#') ? linesOf(text) : []) {
    const said = isComment(line.text) && /^\s{0,9}# ?([a-z].{0,999})$/.exec(line.text)?.[1].trim();
    if (!said || found.length > MAX_STATEMENTS) continue;
    spend(10 * said.length);
    const isPlaced = hasCells(meaningOf(said) ?? {});
    if (isPlaced || DEFINED.some(({ type }) => type === said)) found.push({ ...line, isPlaced });
  }
  return found;
}
