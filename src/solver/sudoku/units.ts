import { filled } from '../core/numbers.ts';
import { constraintsOf, type Model, perRules } from '../model/model.ts';

/** The all-different groups of a model, laid out for look-ups. */
export interface Units {
  /** The cells of each group. The units, which hold every value, come first. */
  groups: (readonly number[])[];
  unitCount: number;
  /** By cell. */
  groupsOf: number[][];
}

export const unitsOf = perRules((model): Units => {
  const all = constraintsOf(model, 'allDifferent').map(({ cells }) => cells);
  const units = all.filter((cells) => cells.length === model.values.length);
  const groups = [...units, ...all.filter((cells) => cells.length !== model.values.length)];
  const groupsOf = Array.from(model.givens, (): number[] => []);
  for (const [group, cells] of groups.entries()) for (const cell of cells) groupsOf[cell].push(group);
  return { groups, unitCount: units.length, groupsOf };
});

/** Whether a cell's groups hold every value but one. */
export function isNakedSingle(model: Model, cell: number): boolean {
  const { groups, groupsOf } = unitsOf(model);
  const isSeen = filled(model.values.length + 1, 0);
  for (const group of groupsOf[cell]) for (const peer of groups[group]) isSeen[model.givens[peer]] = 1;
  return isSeen.indexOf(0, 1) === isSeen.lastIndexOf(0);
}

export const areInOneGroup = ({ constraints }: Model, cells: readonly number[]): boolean =>
  constraints.some((group) => group.type === 'allDifferent' && cells.every((cell) => group.cells.includes(cell)));
