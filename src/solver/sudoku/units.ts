import { constraintsOf, perRules } from '../grid/model.ts';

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
