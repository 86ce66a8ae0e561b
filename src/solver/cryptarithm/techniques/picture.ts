// What a sentence rests on, as cells of the puzzle's figure.
import type { CellPosition } from '../../model/schema.ts';
import type { Figure } from '../figure.ts';
import type { LetterBoard } from './board.ts';
import type { Column, Numeral, Statement } from './problem.ts';
import type { CryptarithmBoard } from './schema.ts';

/** What an argument looks at: some columns, or the whole numbers of a statement. */
export type Source = Column | Statement;

const numeralsOf = ({ left, right }: Statement): Numeral[] => [...right, ...left].flatMap(({ numerals }) => numerals);

export function showBoard(board: LetterBoard, sources: readonly Source[], figure: Figure): CryptarithmBoard {
  const { letters, columns } = board.problem;
  const { left, cells, starts } = figure;
  /** None for a digit that is not printed, such as a remainder of 0. */
  const cellsAt = ({ word, home, from }: Numeral, place: number): CellPosition[] => {
    const start = starts.get(home);
    if (start === undefined || place < 0 || place >= word.length) return [];
    const { row, column } = cells[start + from + word.length - 1 - place];
    return [{ row: row + 1, column: column + 1 - left }];
  };
  const cellsOf = (numeral: Numeral) => numeral.word.flatMap((_, place) => cellsAt(numeral, place));
  const cellsIn = ({ statement, place }: Column) =>
    [...statement.right, ...statement.left].flatMap(({ numerals: [first, second], shift }) =>
      second
        ? first.word.flatMap((_, at) =>
            cellsAt(second, place - shift - at).flatMap((cell) => [...cellsAt(first, at), cell]),
          )
        : cellsAt(first, place - shift),
    );

  const lit = sources.flatMap((source) => ('place' in source ? cellsIn(source) : numeralsOf(source).flatMap(cellsOf)));
  const shown = columns.filter((ofOne) => columns.length === 1 || ofOne.some((column) => sources.includes(column)));
  const carries = shown.flatMap((ofOne) =>
    ofOne.flatMap(({ carryOut, statement, place }) => {
      const into = carryOut === undefined ? undefined : cellsIn(ofOne[place + 1])[0];
      if (carryOut === undefined || !into) return [];
      // A lone sum has its carries on top. In working, the rows on top belong to other sums too.
      const rows = statement.title ? [into] : numeralsOf(statement).flatMap((numeral) => cellsAt(numeral, 0));
      const row = Math.min(...rows.map((cell) => cell.row));
      return [{ row, column: into.column, name: board.nameOf(carryOut), values: [...board.candidates[carryOut]] }];
    }),
  );
  return {
    candidates: Object.fromEntries(letters.map((name, letter) => [name, [...board.candidates[letter]]])),
    carries,
    lit: [...new Map(lit.map((cell) => [`${cell.row},${cell.column}`, cell])).values()],
  };
}
