import { range } from '../core/numbers.ts';
import type { AllDifferent, Group } from './model.ts';

/** The rows of a square, and then its columns. */
export function linesOf(side: number): Group[] {
  const steps = range(side);
  return [
    ...steps.map((row): Group => ({ role: 'row', name: `row ${row + 1}`, cells: steps.map((i) => row * side + i) })),
    ...steps.map(
      (column): Group => ({ role: 'column', name: `column ${column + 1}`, cells: steps.map((i) => i * side + column) }),
    ),
  ];
}

export const diagonalsOf = (side: number): Group[] => [
  { role: 'diagonal', name: 'the diagonal from the top left', cells: range(side).map((i) => i * side + i) },
  { role: 'diagonal', name: 'the diagonal from the top right', cells: range(side).map((i) => (i + 1) * (side - 1)) },
];

export const allDifferent = ({ role, name, cells }: Group): AllDifferent => ({
  type: 'allDifferent',
  role,
  name,
  cells,
});
