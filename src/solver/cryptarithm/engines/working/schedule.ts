import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import type { Domains } from '../../puzzle.ts';
import type { Circuit, Gate } from './circuit.ts';

/** Whether anything but its own number bears on a wire: it is a written digit, a letter, or a blank that is nearly known. */
type IsClue = (wire: number) => boolean;

/** Orders in which to choose the inputs. Which is best depends on where the clues are, so the caller prices each. */
export function* inputOrders(circuit: Circuit, isClue: IsClue): Generator<number[]> {
  if (circuit.factor.length === 0) {
    yield [...circuit.rows.map(({ digit }) => digit).reverse(), ...circuit.remainder];
  } else {
    yield byColumn(circuit, isClue, 1, false);
    yield byColumn(circuit, isClue, 2, false);
  }
  yield byColumn(circuit, isClue, 1, true);
}

/**
 * Fills the factor from the right. The last digits of a row follow from those of the factor, so a row's digit is chosen
 * as soon as that would test `clues` of its cells. With `keepsPace`, it is chosen no later than its own column, so that
 * the total is tested from the right as well.
 */
function byColumn({ factor, rows, remainder }: Circuit, isClue: IsClue, clues: number, keepsPace: boolean): number[] {
  const order: number[] = [];
  const seen = rows.map(() => 0);
  const digitAt = new Map(rows.map(({ column, digit }) => [column, digit]));
  const takeColumn = (column: number) => {
    for (const wire of [digitAt.get(column), remainder[column]]) if (wire !== undefined) order.push(wire);
  };
  for (const [column, wire] of factor.entries()) {
    order.push(wire);
    if (keepsPace) takeColumn(column);
    for (const [index, { digit, printed }] of rows.entries()) {
      if (column < printed.length && isClue(printed[column]) && ++seen[index] === clues) order.push(digit);
    }
  }
  for (const { digit, printed } of rows) if (printed.filter(isClue).length >= clues) order.push(digit);
  // Once the rows are known, a look ahead can judge the left of the working for every remainder at once.
  if (!keepsPace) for (const { digit } of rows) order.push(digit);
  const width = Math.max(remainder.length, rows[rows.length - 1].column + 1);
  for (let column = 0; column < width; column++) takeColumn(column);
  return order;
}

/** A gate in its place in the search. */
export interface Operation extends Gate {
  /** Its `out` is known by now, so it compares the digit instead of writing it. */
  compares: boolean;
}

/** One choice, and the gates to run after it. */
export interface Stage {
  wire: number;
  operations: Operation[];
}

export interface Schedule {
  stages: Stage[];
  /** About how many gates the search will run. */
  cost: number;
}

/** Scheduling a gate takes about as long as running it this many times, over three passes. */
export const SCHEDULING_WORK = 60;
/** A guess at how often a number has the length that it must. */
const RIGHT_LENGTH = 0.7;

/**
 * Lays a circuit out as a straight list of choices and gates. A gate that tests a clue runs as soon as the choices
 * allow, after just the gates that it needs. The others wait for the end, which few assignments reach.
 */
export function schedule(
  circuit: Circuit,
  order: number[],
  domains: Domains,
  isClue: IsClue,
  budget: Budget,
): Schedule {
  const { gates, letters, firstInner, wires } = circuit;
  const { base, least, most, isDistinct } = domains;
  const inputsOf = ({ x, y, z, carryIn }: Gate) => [x, y, z, carryIn];
  const readers: number[][] = Array.from({ length: wires }, () => []);
  gates.forEach((gate, index) => {
    budget.spend(SCHEDULING_WORK / 3);
    for (const wire of inputsOf(gate)) readers[wire].push(index);
  });

  /** By wire: whether the choices so far determine it, and the gate that has yet to be run for it, if any. */
  const isKnown = filled(wires, 0);
  const pendingGate = filled(wires, -1);
  const missing = filled(gates.length, 4);
  const compares = filled(gates.length, 0);
  const ready: number[] = [];
  const stages: Stage[] = [];
  let [cost, survivors, taken, next] = [0, 1, 0, 0];

  const markKnown = (wire: number) => {
    isKnown[wire] = 1;
    for (const gate of readers[wire]) if (--missing[gate] === 0) ready.push(gate);
  };
  /** How many digits a letter can take, given those that are taken. */
  const choicesOf = (letter: number) =>
    Math.max(1, (most[letter] - least[letter] + 1) * (isDistinct[letter] ? 1 - taken++ / base : 1));
  /** The share of assignments that a gate is expected to let pass. */
  const chanceOf = ({ x, z, out }: Gate, isCompared: boolean) => {
    if (!isCompared) return out < letters ? choicesOf(out) / base : 1;
    const isOverflow = x === circuit.constant(0) && z === x;
    return isOverflow ? RIGHT_LENGTH : 1 / base;
  };
  /** Adds a gate to the current stage, after the pending gates that it reads. */
  const run = (wanted: number) => {
    for (const stack = [wanted]; stack.length > 0; ) {
      const index = stack[stack.length - 1];
      const gate = gates[index];
      const { x, y, z, carryIn, out, carryOut } = gate;
      const needed = [x, y, z, carryIn, ...(compares[index] ? [out] : [])].find((wire) => pendingGate[wire] >= 0);
      if (needed !== undefined) {
        stack.push(pendingGate[needed]);
        continue;
      }
      stack.pop();
      budget.spend(SCHEDULING_WORK / 3);
      pendingGate[out] = pendingGate[carryOut] = -1;
      stages[stages.length - 1].operations.push({ x, y, z, carryIn, out, carryOut, compares: compares[index] === 1 });
      cost += survivors;
      survivors *= chanceOf(gate, compares[index] === 1);
    }
  };
  const choose = (wire: number) => {
    stages.push({ wire, operations: [] });
    survivors = Math.max(1, survivors) * (wire < letters ? choicesOf(wire) : 1);
    cost += 2 * survivors;
    if (!isKnown[wire]) markKnown(wire);
    for (; next < ready.length; next++) {
      budget.spend(SCHEDULING_WORK / 3);
      const index = ready[next];
      const { out, carryOut } = gates[index];
      compares[index] = isKnown[out];
      pendingGate[carryOut] = index;
      markKnown(carryOut);
      if (!compares[index]) {
        pendingGate[out] = index;
        markKnown(out);
      }
      const mayFail = compares[index] || (out < letters && (isClue(out) || least[out] > 0));
      if (mayFail) run(index);
    }
  };

  for (let wire = letters; wire < firstInner; wire++) markKnown(wire);
  choose(circuit.constant(0));
  for (let letter = 0; letter < letters; letter++)
    if (least[letter] === most[letter] && !isKnown[letter]) choose(letter);
  for (const wire of order) if (!isKnown[wire]) choose(wire);
  for (const index of ready) if (pendingGate[gates[index].carryOut] >= 0) run(index);
  return { stages, cost };
}
