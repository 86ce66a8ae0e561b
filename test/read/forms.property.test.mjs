import { describe, expect, test } from 'vitest';
import { PuzzleError, readGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { batchNotation, readPuzzle } from '../../src/solver/puzzle.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { restate } from '../../src/solver/restate.ts';
import { range } from '../support/grid-rules.mjs';
import { boxOf, NINE_WRITERS, NUMBER_WRITERS, SUDOKU_WRITERS } from './writers.mjs';

const RUNS = Number(process.env.RUNS ?? 4);
const random = new Random(Number(process.env.SEED ?? 1));
const pick = (items) => items[random.below(items.length)];
const toRows = (rows, columns, cellAt) => range(rows).map((row) => range(columns).map((column) => cellAt(row, column)));

/** Random values in the places of a valid Sudoku, with about half of them shown. */
const sudoku =
  (...sides) =>
  () => {
    const side = pick(sides);
    const { height, width } = boxOf(side);
    const values = random.shuffle(range(side));
    const valueAt = (row, column) => values[(width * row + Math.floor(row / height) + column) % side] + 1;
    const isShown = (row, column) => row === column || random.below(2) || (row === 0 && valueAt(row, column) === side);
    return toRows(side, side, (row, column) => (isShown(row, column) ? valueAt(row, column) : null));
  };

/** Different values, with the greatest shown, as a published path has it. */
function distinct(rows, columns) {
  const values = random.shuffle(range(rows * columns));
  const step = 2 + random.below(2);
  const shown = (value) => ((rows * columns - value) % step === 0 ? value : null);
  return toRows(rows, columns, (row, column) => shown(values[row * columns + column] + 1));
}
const side = () => 3 + random.below(7);

/** With its labels or its margins, a board that is nearly square would be n rows of n, which are never trimmed. */
function board() {
  const [rows, columns] = [side(), side()];
  return [1, 2].includes(Math.abs(rows - columns)) ? board() : distinct(rows, columns);
}

const FAMILIES = [
  ['sudoku', { ...NUMBER_WRITERS, ...SUDOKU_WRITERS }, sudoku(4, 6, 9, 9, 12, 16)],
  ['sudoku', NINE_WRITERS, sudoku(9)],
  ['magic', NUMBER_WRITERS, (length = side()) => distinct(length, length)],
  ['hidato', NUMBER_WRITERS, board],
];

const NOTES = [
  ...['Help!', 'Easy', 'HARD', 'Hi!', 'Grid 01', 'No. 12', 'level 3', 'Puzzle #1234', 'PUZZLE 99', '*** Monday ***'],
  ...['Stuck on this one, any help?', "I can't get past r3c4 (tried 5, 7 & 9)...", 'thanks :)', 'please help???'],
  ...['ED=7.2/1.2/1.2', 'Rating: 7.2', '2031-05-17', '17/05/2031', 'Date: 2031-05-17', '(hard)', '[code]', '[/code]'],
  ...['<pre>', '12. Evening', 'Rätsel für heute', 'Судоку №5', '数独', 'Caf\ufffd du coin', '"The Times", p. 12'],
  ...[
    '# a comment',
    '// a remark',
    '=====',
    'See https://example.org/p/12?x=3',
    '24 givens - 57 to go',
    '$5 prize; 10% off',
  ],
];
const notes = (most) => range(random.below(most + 1)).map(() => pick(NOTES) + pick(['\n', '\n', '\n\n']));

/** Drops an entry or doubles one. */
function slipIn(cells) {
  const [row, column] = [random.below(cells.length), random.below(cells[0].length)];
  const slip = random.below(2) ? [1] : [0, cells[row][column]];
  return cells.with(row, cells[row].toSpliced(column, ...slip));
}

/** The cells of the puzzle that is read, or of each that is offered, or else the error. */
function read(text, kind) {
  try {
    const { cells, holes } = restate(kind, readPuzzle(text, { kind }, new Budget()).model);
    return holes ? { cells, holes } : { cells };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.readings ? { offers: error.readings.map(({ body }) => body.cells), error } : { error };
  }
}

function show(text) {
  try {
    return readGrid(text).cells.map((row) => row.map((cell) => cell || null));
  } catch (error) {
    return error.readings?.map(({ message }) => message) ?? error.message;
  }
}

const tell = ({ error }, text) =>
  `Line ${error?.line}: ${error?.readings?.map(({ message }) => message) ?? error?.message}\n${text}`;

describe.each(FAMILIES)('a %s', (kind, writers, draw) => {
  describe.each(Object.entries(writers))('as %s', (name, write) => {
    const check = (title, runs, property) => test(title, () => range(runs).forEach(() => void property(draw())));
    const isOffered = (outcome, cells) =>
      outcome.offers?.some((offer) => String(offer.map(String)) === String(cells.map(String)));
    const isFile = /OpenSudoku|ipuz|saved game/.test(name);

    check('is that puzzle, alone and in a batch', RUNS, (cells) => {
      const text = write(cells);
      expect(read(text, kind), tell(read(text, kind), text)).toEqual({ cells });
      // On /grid, X is a value and one line is read as characters.
      if (cells.length === cells[0].length && !/crosses|numbers on one line/.test(name)) {
        const shown = show(text);
        expect(shown, `${shown}\n${text}`).toEqual(cells);
      }
      const batch = `${text}\n\n${text}\n`;
      if (name === 'ipuz') return;
      const entries = splitGrids(batch, 'auto', batchNotation(batch, { kind }));
      const outcomes = entries.map((entry) => read(entry.text, kind));
      expect(
        outcomes,
        tell(outcomes.find(({ error }) => error) ?? {}, `lines ${entries.map(({ line }) => line)}\n${text}`),
      ).toEqual([{ cells }, { cells }]);
    });

    check('among notes, is that puzzle or a question that offers it', isFile ? 0 : RUNS, (cells) => {
      const text = [...notes(2), write(cells), '\n', ...notes(2)].join('');
      const outcome = read(text, kind);
      if (!isOffered(outcome, cells)) expect(outcome, tell(outcome, text)).toEqual({ cells });
    });

    check('with a slip, is never another puzzle, and the error is at the slip', 2 * RUNS, (cells) => {
      const [above, below] = isFile ? ['', ''] : [notes(2).join(''), `\n${notes(2).join('')}`];
      const [whole, text] = [cells, slipIn(cells)].map((rows) => above + write(rows) + below);
      const outcome = read(text, kind);
      if (isOffered(outcome, cells)) return;
      if (!outcome.error) return expect(outcome, text).toEqual({ cells });
      const [before, after] = [whole, text].map((each) => each.split('\n'));
      const slipped = after.flatMap((line, index) => (line === before[index] ? [] : index + 1));
      // In a list with an entry on each line, the error is at the start of the row.
      const slack = before.length === after.length ? 0 : cells[0].length;
      const isAtSlip = slipped.some((line) => Math.abs(line - outcome.error.line) <= slack);
      expect(isAtSlip, tell(outcome, text)).toBe(true);
    });
  });
});
