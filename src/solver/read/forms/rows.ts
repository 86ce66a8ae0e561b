import { quote } from '../../core/errors.ts';
import { isSquare } from '../../core/numbers.ts';
import { MAX_ROWS } from '../bounds.ts';
import {
  commonest,
  type Draft,
  entriesIn,
  type Form,
  isDraft,
  type Miss,
  manyPuzzles,
  most,
  notSquare,
  type Outcome,
  reachOf,
  type Strip,
  strayEntry,
} from '../form.ts';
import { countRepeats, greatestOf, MISSING, numberIn, valueLimit } from '../marks.ts';
import { isFigure, type Page } from '../page.ts';
import { cut, entryTest, hasLongNumbers, type Spelling, spellingsOf } from '../spelling.ts';
import { boardsIn } from './board.ts';
import { withBoxes } from './boxes.ts';
import { gridField } from './fields.ts';
import { isBare, isHashed, type RowShape, rowsAmong, separatorOf } from './notes.ts';
import { areLabels, squaresIn } from './table.ts';

/** Each line is a row, a rule or a note. */
export const rows: Form = (page) =>
  page.lines.length < 2 || page.lines.length > MAX_ROWS
    ? []
    : spellingsOf(page).flatMap((spelling) => readRows(page, spelling));

function readRows(page: Page, spelling: Spelling): Outcome[] {
  const lines = page.lines.filter(({ isRule }) => !isRule);
  // One row is often enough to rule out characters, which spares cutting the rest.
  const middle = lines[lines.length >> 1];
  if (
    !middle ||
    (spelling !== 'numbers' &&
      lines.length > 3 &&
      !middle.isProse &&
      hasLongNumbers([{ line: middle, entries: [] }], lines.length - 3, page))
  )
    return [];
  const isFramed = lines.every((line) => !/[|‖]/.test(line.body) || /^\s*[|‖]/.test(line.body) || line.isProse);
  const strips = lines.map((line) => cut(line, spelling, page, isFramed));
  const isEntry = entryTest(spelling, page);
  const clean = strips.filter(
    ({ line, entries }) =>
      entries.length > 1 &&
      most(entries, isEntry) &&
      !(entries.length > 7 && line.tokens.length === 1 && isFigure(line.tokens[0])),
  );
  const sure = clean.filter(
    (strip) =>
      !(isBare(strip) && strip.entries[0]) &&
      !isHashed(strip) &&
      !(strip.line.isProse && /\p{L}/u.test(strip.line.text)) &&
      !(strip === clean[0] && areLabels(strip.entries)),
  );
  const width = commonest([...sure, ...sure, ...clean].map(({ entries }) => entries.length));
  if (!width) return [];
  const separator = commonest(
    clean
      .filter(({ entries }) => entries.length === width)
      .slice(0, 20)
      .map(separatorOf),
  ) as string;
  const shape = { page, spelling, width, separator, isEntry };
  const block = rowsAmong(strips, shape);
  if (block.length < 2 || (spelling !== 'numbers' && hasLongNumbers(block, width, page))) return [];

  const { isBoard } = page.notation;
  const fitting = block.filter(({ entries }) => entries.length === width && entries.every(isEntry));
  const reach = reachOf(fitting) * (isBoard ? 1 : Math.min(block.length / width, width / block.length));
  const outcomes = isBoard ? boardsIn(block, page, reach) : squaresIn(block, page);
  const drafts = outcomes.filter(isDraft);
  // A row of labels has nothing in its corner.
  const hasLabels = block[0].entries.length === width - 1 && width > 3 && areLabels(block[0].entries);
  const odd = block.find(({ entries }, row) => entries.length !== width && !(row === 0 && hasLabels));
  const fault =
    strayIn(drafts[0]?.strips ?? (odd ? [odd] : block), shape, reach) ?? secondGrid(strips, drafts[0], reach);
  if (fault) return [fault];
  if (page.solves && areGrids(block, shape)) return [manyPuzzles(reach, block[1].line)];
  if (drafts.length === 0) return outcomes.length > 0 ? outcomes : [describeMiss(block, odd, shape, reach)];
  // Four entries are more likely a part of something else than a grid with notes or with empty cells.
  const isBareSquare =
    block.length === strips.length &&
    block.every(
      ({ note, entries }) => !note && entries.every((entry) => entry.length === 1 || page.format === 'numbers'),
    );
  return drafts
    .filter(({ columns }) => columns > 2 || isBoard || isBareSquare)
    .flatMap((draft) => withBoxes(draft, page));
}

function strayIn(strips: Strip[], { page, spelling, isEntry }: RowShape, reach: number): Miss | undefined {
  // On a board of longer numbers, a letter may yet prove to be a hole.
  const mayHaveLetters =
    page.notation.isBoard && spelling === 'numbers' && entriesIn(strips).some((entry) => /^\d\d/.test(entry));
  for (const { line, entries } of strips) {
    const isLabel = (entry: string, column: number) => column === 0 && strips.length === 1 && /^[a-z]$/i.test(entry);
    const stray = entries.find(
      (entry, column) =>
        entry !== MISSING && !isLabel(entry, column) && !isEntry(entry) && !(mayHaveLetters && /^[a-z]$/i.test(entry)),
    );
    if (stray) return strayEntry(reach, stray, line);
  }
  return undefined;
}

/** A note may repeat the grid on one line, but may not hold another. */
function secondGrid(strips: Strip[], draft: Draft | undefined, reach: number): Miss | undefined {
  if (!draft || draft.columns < 6) return undefined;
  const spell = (entries: string[]) => entries.map(numberIn).join();
  const other = strips.find(({ line: { text } }) => {
    const field = text.length >= draft.columns ** 2 && !text.includes('://') ? gridField(text)?.text : undefined;
    return field?.length === draft.columns ** 2 && spell([...field]) !== spell(entriesIn(draft.strips));
  });
  return other && manyPuzzles(reach + 1, other.line);
}

/** Sixteen 4x4s, one a line, are also 16 rows of 16. */
function areGrids(block: Strip[], { page: { notation }, width }: RowShape): boolean {
  const side = Math.sqrt(width);
  if (!isSquare(width) || side < notation.leastSide || notation.isSigned) return false;
  const fits = ({ entries }: Strip) => greatestOf(entries) > 0 && greatestOf(entries) <= valueLimit(notation, side);
  return block.every(fits) && countRepeats(entriesIn(block)) >= block.length - 1;
}

function describeMiss(block: Strip[], odd: Strip | undefined, { page, width }: RowShape, reach: number): Miss {
  if (odd) {
    const { line, entries, note } = odd;
    if (entries.length === width * width && width > 3) return manyPuzzles(reach, line);
    // Rows of dashes have little say in the width, so they may outnumber those that have it.
    const others = most(block, (strip) => strip.entries.length === width) ? 'Most rows have' : 'A row has';
    const fault = `${others} ${width} entries, but row ${block.indexOf(odd) + 1} has ${entries.length}${note ? ` before ${quote(note)}` : ''}.`;
    const cure = page.notation.isBoard
      ? 'write # for each hole'
      : 'set format to read the entries in order whatever the rows are';
    return notSquare(reach, `${fault} Mend it, or ${cure}.`, line);
  }
  const areStacked =
    block.length > width && block.length % width === 0 && width >= page.notation.leastSide && page.solves;
  if (areStacked) return manyPuzzles(2 * reach, block[width].line);
  if (width % block.length === 0 && block.length > 3 && page.solves) return manyPuzzles(reach, block[0].line);
  const cause = block.length < width ? `row ${width} is missing` : `row ${width + 1} is one too many`;
  const empties = entriesIn(block).includes('') ? ', counting empty cells' : '';
  const { line } = block[width] ?? block[block.length - 1];
  return notSquare(reach, `There are ${block.length} rows of ${width} entries${empties}, so ${cause}.`, line);
}
