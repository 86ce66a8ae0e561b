import { PuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { isSquare, range } from '../../core/numbers.ts';
import type { Form } from '../form.ts';
import { hasWord } from '../prose.ts';
import { sizesOn } from '../size-line.ts';

const CELL_NAME = /\br\d{1,2}c\d{1,2} ?[=: ] ?\d/i;
const MIN_CLUES = 4;

/** Refuses a list of row, column and value, which states neither its size nor where it counts from. */
export const clueList: Form = ({ rows, solves, format, notation }) => {
  if (!solves || format !== 'auto') return undefined;
  const isHeading = (text: string, index: number) =>
    hasWord(text) || (index === 0 && text.length < 6 && (sizesOn(text)?.length ?? 3) < 3 && !/\d{3}/.test(text));
  const list = rows.filter(({ text }, index) => !isHeading(text, index));
  const text = list.map((row) => row.text).join('\n');
  if (!CELL_NAME.test(text) && !isListOfThrees(text, notation.isBoard)) return undefined;
  throw new PuzzleError(
    'not_square',
    'This looks like a list of row, column and value, which is not read. Write out the grid, with - for each blank. ' +
      'If it is a grid already, set format.',
    { line: list[0].line },
  );
};

function isListOfThrees(text: string, isBoard?: boolean): boolean {
  if (/[^\d\s,;:=()[\]{}]|\d{4}|(?:^|[,;\t]) {0,9}[,;\t]/m.test(text)) return false;
  const words = text.match(/\d+/g) ?? [];
  const arePacked = words.every(({ length }) => length === 3);
  const numbers = (arePacked ? [...words.join('')] : words).map(Number);
  const count = numbers.length / 3;
  if (!Number.isInteger(count) || count < MIN_CLUES) return false;

  const places = range(count).map((clue) => numbers.slice(3 * clue, 3 * clue + 2));
  if (places.flat().some((place) => place > LIMITS.boardSide) || new Set(places.map(String)).size < count) return false;
  const groups = text.split(/[\n)\]}]/).map((group) => group.match(/\d+/g)?.length ?? 0);
  const areGrouped = groups.every((size) => size === 0 || size === (arePacked ? 1 : 3));
  const isOneLine = !text.includes('\n');
  const isSorted = places.every(([row], clue) => clue === 0 || row >= places[clue - 1][0]);
  if (!areGrouped && !(isOneLine && (arePacked || isSorted || /\d,\d+,\d+[ ;]/.test(text)))) return false;

  // A grid that is so written repeats no value in a row.
  if (!isBoard && !isSquare(numbers.length)) return true;
  const width = isBoard ? numbers.length : Math.sqrt(numbers.length);
  const rowValues = numbers.flatMap((value, index) => (value > 0 ? [`${Math.floor(index / width)} ${value}`] : []));
  return new Set(rowValues).size < rowValues.length - 1;
}
