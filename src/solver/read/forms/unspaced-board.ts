import { isSquare } from '../../core/numbers.ts';
import type { Form } from '../form.ts';
import { splitProse } from '../prose.ts';

/** An oblong board with one character for each cell. Characters that make a square are left to the plain rule. */
export const unspacedBoard: Form = ({ rows, notation, format, marks }) => {
  if (!notation.isBoard || format !== 'auto') return undefined;
  const { body, skipped } = splitProse(rows);
  const strips = body.map((row) => ({ row, entries: [...row.text.trim()] }));
  const columns = strips[0]?.entries.length;
  if (strips.length < 2 || columns < 2) return undefined;
  if (!strips.every(({ entries }) => entries.length === columns && entries.every(marks.isCharacter))) return undefined;
  const hasHoles = body.some(({ text }) => text.includes('#'));
  if (isSquare(strips.length * columns) && !hasHoles) return undefined;
  // Lines that are each a small square are more likely a list of puzzles.
  if (isSquare(columns) && columns > 4 && !hasHoles) return undefined;
  return { rows: strips.length, columns, format: 'chars', strips, skipped };
};
