import { filled, range } from '../../core/numbers.ts';
import { constraintsOf, type Model } from '../../grid/model.ts';

/** Longer equations cost more than they prune, unless their cells all differ. */
const MOST_CELLS = 7;
/** The shares of a cage that must lie inside an area for it to be taken off. Each gives another equation. */
const LEAST_SHARES = [1, 0.51, 0.5, 0.01];

/** The indexes in the cells of `plus`, less those in `minus`, come to `total`. */
export interface Equation {
  plus: readonly number[];
  minus: readonly number[];
  total: number;
  /** No two of its cells can hold the same value, and all are in `plus`. */
  isDistinct: boolean;
}

/**
 * The cages of a model whose values are consecutive, and the short equations that the 45 rule adds. Some whole units
 * have a known sum. Take off the cages that lie mostly inside them, and what is left is the sum of their other cells
 * (the innies) less the cells of those cages that stick out (the outies). The cages come first, then the shortest, and
 * there are at most `most`. Undefined if the cages alone are more.
 */
export function findEquations(
  model: Model,
  differ: (a: number, b: number) => boolean,
  most: number,
): Equation[] | undefined {
  const side = model.values.length;
  const cages = constraintsOf(model, 'sum').map(({ cells, total = 0 }) => ({
    cells,
    total: total - cells.length * (model.values[0] - 1),
  }));
  const found = new Map<string, Equation>();
  const add = (plus: readonly number[], minus: readonly number[], total: number) => {
    const isDistinct = minus.length === 0 && plus.every((a) => plus.every((b) => a === b || differ(a, b)));
    if (plus.length > 0 && (isDistinct || plus.length + minus.length <= MOST_CELLS))
      found.set(`${plus}/${minus}/${total}`, { plus, minus, total, isDistinct });
  };
  for (const { cells, total } of cages) add(cells, [], total);
  if (cages.length === 0) return [];
  if (cages.length > most) return undefined;

  const cageOf = filled(side * side, -1);
  for (const [cage, { cells }] of cages.entries()) for (const cell of cells) cageOf[cell] = cage;
  for (const area of areasOf(model)) {
    const shares = filled(cages.length, 0);
    for (const cell of area) if (cageOf[cell] >= 0) shares[cageOf[cell]]++;
    let takenBefore = 0;
    for (const least of LEAST_SHARES) {
      const isTaken = (cage: number) => cage >= 0 && shares[cage] >= least * cages[cage].cells.length;
      let taken = 0;
      let inside = 0;
      let outside = 0;
      let total = (area.length * (side + 1)) / 2;
      for (let cage = 0; cage < cages.length; cage++) {
        if (!isTaken(cage)) continue;
        taken++;
        inside += shares[cage];
        outside += cages[cage].cells.length - shares[cage];
        total -= cages[cage].total;
      }
      const isNew = taken > takenBefore;
      takenBefore = taken;
      const isMixed = inside < area.length && outside > 0;
      if (!isNew || area.length - inside + outside > (isMixed ? MOST_CELLS : side)) continue;
      const innies = area.filter((cell) => !isTaken(cageOf[cell])).sort((a, b) => a - b);
      const outies = cages.flatMap(({ cells }, cage) =>
        isTaken(cage) && shares[cage] < cells.length ? cells.filter((cell) => !area.includes(cell)) : [],
      );
      if (innies.length === 0) add(outies, [], -total);
      else add(innies, outies, total);
    }
  }
  const all = [...found.values()];
  const lengthOf = ({ plus, minus }: Equation) => plus.length + minus.length;
  const implied = all.splice(cages.length).sort((a, b) => lengthOf(a) - lengthOf(b));
  return [...all, ...implied].slice(0, most);
}

/** Each diagonal, each run of rows, columns, boxes or regions, and each pair of the last two. */
function* areasOf(model: Model): Generator<readonly number[]> {
  const groups = constraintsOf(model, 'allDifferent');
  for (const role of ['row', 'column', 'box', 'region', 'diagonal']) {
    const units = groups.filter((group) => group.role === role).map(({ cells }) => cells);
    for (const first of range(units.length)) {
      let run = units[first];
      yield run;
      for (let last = first + 1; last < units.length && role !== 'diagonal'; last++) {
        run = run.concat(units[last]);
        yield run;
        if (last > first + 1 && (role === 'box' || role === 'region')) yield units[first].concat(units[last]);
      }
    }
  }
}
