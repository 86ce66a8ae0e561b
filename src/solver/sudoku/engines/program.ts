import { filled } from '../../core/numbers.ts';
import { perRules } from '../../grid/model.ts';
import { type Units, unitsOf } from '../units.ts';
import { type Equation, findEquations } from './equations.ts';

/** What assembly/state.ts has room for. */
export const MOST_SIDE = 16;
const MOST_RULES = 256;
const MOST_SLOTS = 1024;
const WORDS_PER_CELL = 8;
export const FIRST_MASKS = 7;

/**
 * The rules of a model, as the list of integers that assembly/search.ts runs. In order:
 *
 * - The side; how many slots, equations and rules there are; and where the rule starts, peer starts and differs are.
 * - From FIRST_MASKS, the candidates of each cell, which are left for the caller to fill in.
 * - The rules: equations, and then units. Each has whether its cells all differ, its total, how many cells it adds, how
 *   many it has, and those cells. Then come its overlaps, and a 0.
 * - An overlap is a group that shares two cells or more with the rule: a slot of its own, how many cells only the rule
 *   has and how many only the group has, and those cells.
 * - The peers of each cell, the differs (the same, as bits), and the two tables of starts.
 *
 * Null if the cages alone are too many.
 */
export const programOf = perRules((model): number[] | null => {
  const side = model.values.length;
  const units = unitsOf(model);
  const { peers, differs } = peersOf(model);
  const differ = (a: number, b: number) => ((differs[WORDS_PER_CELL * a + (b >> 5)] >> b) & 1) === 1;
  const equations = findEquations(model, differ, MOST_RULES - units.unitCount);
  if (!equations) return null;
  const unitRules = units.groups
    .slice(0, units.unitCount)
    .map((plus): Equation => ({ plus, minus: [], total: 0, isDistinct: true }));

  const program = filled(FIRST_MASKS + side * side, 0);
  const append = (items: readonly number[]) => program.push(...items) - items.length;
  let slots = side * side;
  const ruleStarts = [...equations, ...unitRules].map(({ plus, minus, total, isDistinct }, number) => {
    const mirroredTotal = total + (side + 1) * minus.length;
    const start = append([+isDistinct, mirroredTotal, plus.length, plus.length + minus.length, ...plus, ...minus]);
    for (const group of isDistinct && number < equations.length ? overlappingGroups(plus, units) : []) {
      const own = plus.filter((cell) => !group.includes(cell));
      const others = group.filter((cell) => !plus.includes(cell));
      if (others.length > 0 && slots < MOST_SLOTS) append([slots++, own.length, others.length, ...own, ...others]);
    }
    program.push(0);
    return start;
  });
  const peerStarts = [...peers.map(append), program.length];
  const header = [
    side,
    slots,
    equations.length,
    ruleStarts.length,
    append(ruleStarts),
    append(peerStarts),
    append(differs),
  ];
  return Object.assign(program, header);
});

function overlappingGroups(cells: readonly number[], { groups, groupsOf }: Units): (readonly number[])[] {
  const met = cells.flatMap((cell) => groupsOf[cell]);
  return [...new Set(met.filter((group, index) => met.indexOf(group) < index))].map((group) => groups[group]);
}

/** For each cell, those that cannot hold the same value. */
const peersOf = perRules((model) => {
  const { groups, groupsOf } = unitsOf(model);
  const differs = filled(WORDS_PER_CELL * groupsOf.length, 0);
  const peers = groupsOf.map((own, cell) => {
    const found: number[] = [];
    for (const group of own) {
      for (const peer of groups[group]) {
        const word = WORDS_PER_CELL * cell + (peer >> 5);
        if (peer !== cell && ((differs[word] >> peer) & 1) === 0) found.push(peer);
        if (peer !== cell) differs[word] |= 1 << peer;
      }
    }
    return found;
  });
  return { peers, differs };
});
