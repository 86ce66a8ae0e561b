import { quote } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
import type { Rules } from '../../model/schema.ts';
import { manyPuzzlesError } from '../bounds.ts';
import { type Draft, FORMS_CURE, squareDraft, stringDraft } from '../form.ts';
import type { Page } from '../page.ts';
import { requireRulesRead, syntaxError } from './strings.ts';

// The files of other programs, in XML and in JSON.

const GAME = /<game\s|<!--/g;
const DATA = /\sdata ?= ?["']([^"']*)["']/;

export const isXml = (text: string): boolean => /^<(?:\?xml|opensudoku|game\s|!--)/.test(text.trimStart());

export const isIpuz = (text: string): boolean => /^\s*(?:ipuz\s*\(\s*)?\{/.test(text) && text.includes('ipuz');

/** The givens of each `<game>` of OpenSudoku, which are empty if it has no `data`. */
export function* gamesIn(text: string): Generator<Line> {
  const starts = new RegExp(GAME);
  let [number, lineEnd] = [1, text.indexOf('\n')];
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    const end = text.indexOf(start[0] === '<!--' ? '-->' : '>', start.index);
    starts.lastIndex = end < 0 ? text.length : end;
    if (start[0] === '<!--') continue;
    for (; lineEnd >= 0 && lineEnd < start.index; lineEnd = text.indexOf('\n', lineEnd + 1)) number++;
    yield { number, text: givensOf(DATA.exec(text.slice(start.index, starts.lastIndex))?.[1] ?? '') };
  }
}

/** An export has a version, and then for each cell its value, its notes, and 1 if it is the player's to fill. */
function givensOf(data: string): string {
  const fields = data.replace(/^version: ?\d+(?:&#(?:10|xA);|\s)+/i, '').split('|');
  const count = Math.floor(fields.length / 81);
  if (count < 3 || fields.length > 81 * count + 1) return data;
  const cells = Array.from({ length: 81 }, (_, cell) => fields.slice(cell * count, (cell + 1) * count));
  return cells.map((cell) => (cell.at(-1) === '1' ? '0' : cell[0])).join('');
}

export function openSudoku({ lines }: Page): Draft | undefined {
  if (!isXml(lines[0].text)) return undefined;
  const [game, second] = gamesIn(lines.map(({ text }) => text).join('\n'));
  if (second) throw manyPuzzlesError(lines[second.number - 1].number);
  const line = lines[game ? game.number - 1 : 0];
  if (game && /^[\d.]{81}$/.test(game.text)) return squareDraft([{ line, entries: [...game.text] }]);
  throw syntaxError(
    `The only XML that is read is that of OpenSudoku: <game data="…"/>, with 81 cells. ${FORMS_CURE}`,
    line,
  );
}

/** What a cell's style may have without drawing a rule. */
const PLAIN_STYLE = ['color', 'colortext', 'colorborder', 'highlight', 'named'];

export function ipuz(page: Page): Draft | undefined {
  const [line] = page.lines;
  const text = /^\s*(?:ipuz|\{)/.test(line.text) ? page.lines.map((each) => each.text).join('\n') : '';
  if (!isIpuz(text)) return undefined;
  const fail = (fault: string): never => {
    throw syntaxError(`This ipuz file ${fault}.`, line);
  };
  let file: Record<string, unknown> = {};
  try {
    file = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    fail('is not valid JSON');
  }
  const { kind, puzzle, charset, empty = 0, boxes, cages } = file;
  const kinds = [kind].flat().map((name) => (typeof name === 'string' ? name.replace(/^.*ipuz.org\/|#.*/g, '') : ''));
  const other = kinds.find((name) => !/^sudoku(?:\/(?:diagonalsudoku|wordoku))?$/.test(name));
  if (other !== undefined) fail(`is of the kind ${quote(other)}. Only a plain or a diagonal Sudoku is read`);
  if (boxes === false || (Array.isArray(cages) && cages.length > 0))
    fail(`has ${boxes === false ? 'no boxes' : 'cages'}, and such a Sudoku is not read from ipuz`);
  const rows: unknown[][] = Array.isArray(puzzle) && puzzle.every(Array.isArray) ? puzzle : [];
  if (rows.length === 0 || rows.some(({ length }) => length !== rows.length))
    fail('has no puzzle of n rows of n cells');
  // Letters that spell a word, or any other characters, stand for 1 to n in their order.
  const symbols = typeof charset === 'string' && /\D/.test(charset) ? [...charset] : [];
  const entries = rows.flat().map((cell) => {
    const { given, value, cell: label, style } = Object(cell);
    if (style && Object.keys(style).some((name) => !PLAIN_STYLE.includes(name)))
      fail('draws on its cells, which may be a rule');
    const written = typeof cell === 'object' ? (given ?? value ?? label ?? empty) : cell;
    if (typeof written === 'object') return fail('has a cell that is neither a value nor empty');
    const entry = String(written);
    return written === empty || entry === (typeof empty === 'object' ? '' : String(empty))
      ? ''
      : String(symbols.indexOf(entry) + 1 || entry);
  });
  const stray = entries.find((entry) => !page.marks.isEntry(entry) && !page.marks.isCharacter(entry));
  if (stray) fail(`has the cell ${quote(stray)}, which is neither a value nor empty`);
  const rules: Rules | undefined = kinds.includes('sudoku/diagonalsudoku') ? { diagonals: true } : undefined;
  if (rules) requireRulesRead(page, 'a diagonal Sudoku', line);
  return stringDraft(page.lines, entries, rules);
}
