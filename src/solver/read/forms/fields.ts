import { formatCount } from '../../core/errors.ts';
import { isSquare } from '../../core/numbers.ts';
import { type Form, manyPuzzles, notSquare, squareDraft, strayEntry } from '../form.ts';
import { isPlainlyWord, isWord, type TextLine } from '../page.ts';

// A whole grid as one word of a line, among an id, a rating, a comment or its solution.

export interface Field {
  text: string;
  index: number;
}

const MIN_LENGTH = 16;
/** One entry short of the smallest, so that a broken grid is not passed over. */
const FIELD = /[^\s:,;|="'`()[\]{}<>]{15,}/g;
const MAX_FIELDS = 100;
/** What a header calls the column of puzzles, surest first. */
const PUZZLE_NAMES = [
  /^(?:puzzles?|quiz(?:zes)?|questions?|problems?|mission|unsolved)$/,
  /^(?:givens|sudoku|grid|board|start)$/,
];

const withoutPlus = (text: string) => (text.includes('+') ? text.replace(/\+(?=\d)/g, '') : text);
const hasBlank = (text: string) => /[0.*_?x-]/i.test(text);

export function longFields(line: string): Field[] {
  const fields: Field[] = [];
  FIELD.lastIndex = 0;
  for (let found = FIELD.exec(line); found && fields.length < MAX_FIELDS; found = FIELD.exec(line)) {
    // A sentence may end straight after a grid.
    const endsSentence =
      isSquare(found[0].length - 1) &&
      /[.?!]$/.test(found[0]) &&
      found[0].indexOf(found[0].slice(-1)) === found[0].length - 1;
    const text = endsSentence && found.index > 0 ? found[0].slice(0, -1) : found[0];
    if (!text.startsWith('//') && !(isWord(text) && (isPlainlyWord(text) || !isSquare(text.length))))
      fields.push({ text, index: found.index });
  }
  return fields;
}

/** A hash or a time stamp has characters that no grid so small could hold. */
function mayBeId(text: string): boolean {
  if (text.length >= 79 || /[.*_?]/.test(text)) return false;
  return (
    (/[a-wyz]/i.test(text) && /[1-9]/.test(text)) || [...text].some((digit) => Number(digit) ** 2 > text.length + 1)
  );
}

/** The fields that are as long as the longest that is no id, give or take a slip, with the puzzle first. */
function gridFields(line: string): Field[] {
  const fields = line.length < MIN_LENGTH ? [] : longFields(line);
  if (fields.length < 2) return fields;
  const grids = fields.filter(({ text }) => !mayBeId(text));
  const lengthOf = ({ text }: Field) => withoutPlus(text).length;
  const longest = Math.max(...(grids.length > 0 ? grids : fields).map(lengthOf));
  const twins = (grids.length > 0 ? grids : fields).filter((field) => lengthOf(field) >= longest - 2);
  return twins.sort((a, b) => Number(hasBlank(b.text)) - Number(hasBlank(a.text)));
}

export const gridField = (line: string): Field | undefined => gridFields(line)[0];

/** Whether a line has a second puzzle, which is neither the solution of the first nor a step towards it. */
export function hasTwoPuzzles(line: string): boolean {
  const [puzzle, ...others] = gridFields(line).map(({ text }) => text);
  const extend = (other: string) =>
    /[1-9]/.test(puzzle) && [...puzzle].every((entry, cell) => entry === other[cell] || hasBlank(entry));
  return others.length > 2 || others.some((other) => hasBlank(other) && !extend(other));
}

export type FieldFinder = (line: string) => Field | undefined;

/** Finds in each line the field that a header calls the puzzle. */
export function puzzleColumn(header: string, firstLine: string): FieldFinder | undefined {
  const delimiter = /[,;\t|]/.exec(header)?.[0];
  if (!delimiter || header.length > 1000 || !firstLine.includes(delimiter)) return undefined;
  const names = header.split(delimiter).map((name) => name.replace(/["' ]/g, '').toLowerCase());
  const column = PUZZLE_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name))).find((at) => at >= 0);
  if (column === undefined) return undefined;
  const cell = `(?: ?"[^"]*" ?|[^"${delimiter}]*)`;
  const pattern = new RegExp(`^((?:${cell}[${delimiter}]){${column}} ?"?)([^"${delimiter}]*)`);
  const find: FieldFinder = (line) => {
    const found = pattern.exec(line);
    return found ? { text: found[2], index: found[1].length } : undefined;
  };
  // Otherwise the words were a title.
  return (find(firstLine)?.text.length ?? 0) >= 9 ? find : undefined;
}

export const fields: Form = (page) => {
  if (page.format !== 'auto' || page.lines.length > MAX_FIELDS) return [];
  const others = page.lines.filter((line) => !line.isProse && /[^-*\s,;]/.test(line.body));
  const holding = (others.length > 0 ? others : page.lines).filter(({ body }) => gridField(body));
  const [line, second] = holding;
  if (!line || others.length > holding.length) return [];
  const named = line === page.lines[0] ? undefined : puzzleColumn(page.lines[0].text, line.text)?.(line.text);
  const field = named ?? (gridField(line.body) as Field);
  const entries = [...withoutPlus(field.text.trim())];
  if (second) {
    const areGrids = page.solves && isSquare(entries.length) && entries.length !== holding.length;
    return areGrids ? [manyPuzzles(entries.length * holding.length, second)] : [];
  }
  if (!named && hasTwoPuzzles(line.text)) return page.solves ? [manyPuzzles(entries.length, line)] : [];
  const stray = entries.find((entry) => !page.marks.isCharacter(entry));
  if (stray)
    return [
      strayEntry(
        field.text.search(/[^\w.*?+-]/),
        stray,
        line,
        line.positionAt(field.index + field.text.indexOf(stray)),
      ),
    ];
  if (!named && hasMoreCells(line, field)) return [];
  return [isSquare(entries.length) ? squareDraft([{ line, entries }]) : countMiss(entries.length, line)];
};

/** Beside a short field, other runs of blanks are more of the same grid. */
const hasMoreCells = ({ words }: TextLine, { text }: Field) =>
  words.some(
    (word) =>
      Math.abs(word.length - text.length) > 2 &&
      /^[\d.*_?-]+$/.test(word) &&
      /[.*_?-]{2}|^[.*_]|[*_]/.test(word) &&
      /\d/.test(word),
  );

export function countMiss(count: number, line?: TextLine, cure = 'Write - for each blank.') {
  const side = Math.floor(Math.sqrt(count));
  const square = (length: number) => `${formatCount(length * length)} (${length}x${length})`;
  const nearest = `The nearest are ${square(side)} and ${square(side + 1)}.`;
  return notSquare(
    count,
    `There are ${formatCount(count)} entries, which is not a perfect square. ${nearest} ${cure}`,
    line,
  );
}
