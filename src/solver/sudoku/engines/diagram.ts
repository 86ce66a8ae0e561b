import type { Automaton, Model } from '../../model/model.ts';
import { areInOneGroup } from '../units.ts';

/** The values that lead to one node of the next layer, which is named by its place in that layer. */
export interface Edge {
  values: number[];
  target: number;
}

/** For each cell, a layer of nodes, each of which is its edges. There is one first node, and one after the last layer. */
export type Diagram = Edge[][][];

/**
 * Unrolls an automaton into a reduced decision diagram, whose paths are just the sequences of `choices` that it accepts.
 * If there are none, its layers are empty. `onLayer` is told how many steps each layer is about to take, on the way out and again
 * on the way back.
 */
export function unroll(
  { next, accepts }: Pick<Automaton, 'next' | 'accepts'>,
  choices: readonly (readonly number[])[],
  onLayer?: (steps: number) => void,
): Diagram {
  let states = [0];
  // By layer, state and choice: the place of the next state in its layer, or -1.
  const moves = choices.map((values, place) => {
    onLayer?.(states.length * values.length);
    const places = new Map<number, number>();
    const placeOf = (state: number | undefined) => {
      if (state !== undefined && !places.has(state)) places.set(state, places.size);
      return state === undefined ? -1 : (places.get(state) as number);
    };
    const layer = states.map((state) => values.map((value) => placeOf(next(state, value, place))));
    states = [...places.keys()];
    return layer;
  });

  // From the end back, states with the same future become one node, and those with none are dropped.
  const diagram: Diagram = choices.map(() => []);
  let nodeOf = states.map((state): number => (accepts(state) ? 0 : -1));
  for (let place = choices.length - 1; place >= 0; place--) {
    onLayer?.(moves[place].length * choices[place].length);
    const known = new Map<string, number>();
    nodeOf = moves[place].map((row) => {
      const targets = row.map((state) => (state < 0 ? -1 : nodeOf[state]));
      if (targets.every((target) => target < 0)) return -1;
      const key = targets.join();
      if (!known.has(key)) known.set(key, diagram[place].push(edgesOf(targets, choices[place])) - 1);
      return known.get(key) as number;
    });
  }
  return diagram;
}

function edgesOf(targets: number[], choices: readonly number[]): Edge[] {
  const edges: Edge[] = [];
  for (const [index, target] of targets.entries()) {
    if (target < 0) continue;
    const edge = edges.find((each) => each.target === target);
    if (edge) edge.values.push(choices[index]);
    else edges.push({ values: [choices[index]], target });
  }
  return edges;
}

/** Above this side there are too many sets of values. */
const MAX_TIGHTENED_SIDE = 9;
const SETS = 1 << MAX_TIGHTENED_SIDE;

/**
 * Where its cells differ, an automaton that also refuses a repeat among the values that move it on. A sandwich of 10
 * then knows that it cannot be 5 and 5. Remembering the other values too would make the diagram ten times as large.
 */
export function tightened(automaton: Automaton, model: Model): Automaton {
  const { cells, next, accepts, key } = automaton;
  if (model.values.length > MAX_TIGHTENED_SIDE || !areInOneGroup(model, cells)) return automaton;
  return {
    type: 'automaton',
    rule: automaton.rule,
    cells,
    next(both, value, place) {
      const [state, used, bit] = [Math.floor(both / SETS), both & (SETS - 1), 1 << (value - 1)];
      const after = next(state, value, place);
      if (after === state) return both;
      return after === undefined || (used & bit) !== 0 ? undefined : after * SETS + used + bit;
    },
    accepts: (both) => accepts(Math.floor(both / SETS)),
    key: key && `${key} tightened`,
  };
}
