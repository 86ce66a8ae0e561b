import type { AllDifferent } from '../../model/model.ts';

const MAX_STEPS = 5000;

/**
 * The sets of values, each rising, that a group with `mayMeet` can hold. Pair by pair, that relation never shows that a
 * value must be in the group, and its sets do. Undefined if it has none, or if they take too long to list.
 */
export function valueSetsOf({ cells, mayMeet }: AllDifferent, side: number): number[][] | undefined {
  if (!mayMeet) return undefined;
  const sets: number[][] = [];
  const members: number[] = [];
  let steps = 0;
  const extend = (from: number) => {
    if (members.length === cells.length) {
      sets.push(members.slice());
      return;
    }
    for (let value = from; value <= side - (cells.length - members.length - 1) && steps++ < MAX_STEPS; value++) {
      let place = 0;
      while (place < members.length && mayMeet(members[place], value)) place++;
      if (place < members.length) continue;
      members.push(value);
      extend(value + 1);
      members.pop();
    }
  };
  extend(1);
  return steps <= MAX_STEPS ? sets : undefined;
}
