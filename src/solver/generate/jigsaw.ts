// Makes jigsaw regions by bending tidy ones: some regions in a ring each hand a cell to the next. A small grid is bent
// freely and then solved. A large one would be too slow to solve, so it is solved while it is tidy, and then the cells
// handed round a ring all hold the same value, which keeps that solution.
import type { Budget } from '../core/budget.ts';
import { unlessRefused } from '../core/errors.ts';
import { filled, range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import { toRows } from '../model/cells.ts';
import { findConflicts } from '../model/conflicts.ts';
import type { Kind } from '../model/kind.ts';
import { type AllDifferent, type Givens, groupsWithRole, type Model, withGivens } from '../model/model.ts';
import { blankSheet } from '../puzzle.ts';
import { restate } from '../restate.ts';
import { regionsOf, usualBoxRows } from '../sudoku/areas.ts';
import { compileStated, restateRules } from '../sudoku/rules/stated.ts';
import { neighboursIn } from './neighbours.ts';

const MAX_FREE_SIDE = 9;
const FREE_TRIES_PER_CELL = 4;
const KEEPING_TRIES_PER_CELL = 20;
/** Many layouts have no solution, and it is quicker to bend another than to prove that. */
const SOLVING_WORK = 30_000;
/** With constraints, it may be that no layout is quick. */
const WORK_GROWTH = 1.1;

/** Strips of rows, walked up and down their columns and cut into equal lengths. Where there are boxes, those. */
export function firstRegions(side: number): number[][] {
  let height = usualBoxRows(side);
  if (height === 1) height = Math.round(Math.sqrt(side));
  const labels = filled(side * side, 0);
  let walked = 0;
  for (let top = 0; top < side; top += height) {
    const rows = range(Math.min(height, side - top));
    const columns = (top / height) % 2 === 0 ? range(side) : range(side).reverse();
    for (const column of columns) {
      for (const row of rows) labels[(top + row) * side + column] = Math.floor(walked++ / side);
      rows.reverse();
    }
  }
  return toRows({ rows: side, columns: side }, (cell) => labels[cell]);
}

/** `tidy` has the regions of `firstRegions`. Gives the same rules with bent regions, and a solution. */
export function randomJigsaw(kind: Kind, tidy: Model, random: Random, budget: Budget) {
  const solve = (model: Model) => kind.randomSolution(model, random, budget);
  const hasConstraints = restateRules(tidy).length > 0;
  for (let work = SOLVING_WORK; ; work *= hasConstraints ? WORK_GROWTH : 1) {
    const kept = tidy.shape.rows > MAX_FREE_SIDE ? solve(tidy) : undefined;
    const bent = bend(tidy, kept, random, budget);
    if (!bent) continue;
    // Some rules speak of the regions, so all are read again.
    const empty = hasConstraints ? kind.toModel(blankSheet(tidy.shape.rows), restate('sudoku', bent)) : bent;
    if (!findConflicts(kind, withGivens(empty, kept ?? empty.givens)).isEmpty) continue;
    // These regions may have no solution, though others do.
    const solution = kept ?? unlessRefused(() => budget.attempt(work, () => solve(empty)));
    if (solution) return { empty, solution };
  }
}

/** The rules that hold whatever the regions are. */
export function withoutRegions(tidy: Model): Model {
  const lines = groupsWithRole(tidy, 'row', 'column', 'diagonal') as AllDifferent[];
  const stated = compileStated(restateRules(tidy), { side: tidy.shape.rows, areas: [] });
  return { ...tidy, constraints: [...lines, ...stated.filter((each) => 'cells' in each && each.cells.length > 0)] };
}

/** Keeps `solution`, if there is one. Undefined if most of the regions end as they began. */
function bend(empty: Model, solution: Givens | undefined, random: Random, budget: Budget): Model | undefined {
  const side = empty.shape.rows;
  const neighbours = neighboursIn(side);
  const tidy = groupsWithRole(empty, 'region');
  const labels = filled(side * side, 0);
  const members = tidy.map(({ cells }) => cells.slice());
  for (const [region, cells] of members.entries()) for (const cell of cells) labels[cell] = region;
  const isWhole = wholenessTest(labels, side);

  for (let tries = (solution ? KEEPING_TRIES_PER_CELL : FREE_TRIES_PER_CELL) * side * side; tries > 0; tries--) {
    budget.spend(2 * side);
    // Each cell goes to a region beside it, which must hand on a cell in its turn, until a region comes up again.
    const cells = [random.below(side * side)];
    const regions: number[] = [];
    let closedAt = -1;
    while (closedAt < 0) {
      const last = cells[cells.length - 1];
      regions.push(labels[last]);
      let taker = labels[last];
      for (let looks = 0; looks < 4 && taker === labels[last]; looks++) taker = labels[random.pick(neighbours[last])];
      closedAt = regions.indexOf(taker);
      if (closedAt >= 0) break;
      cells.push(
        solution
          ? (members[taker].find((cell) => solution[cell] === solution[last]) as number)
          : random.pick(members[taker]),
      );
    }
    const length = cells.length - closedAt;
    if (length < 2) continue;
    const ring = cells.slice(closedAt);
    for (let at = 0; at < length; at++) labels[ring[at]] = regions[closedAt + ((at + 1) % length)];
    const isSound = ring.every(isWhole);
    for (let at = 0; at < length; at++) {
      const giver = regions[closedAt + at];
      if (isSound) members[giver][members[giver].indexOf(ring[at])] = ring[(at + length - 1) % length];
      else labels[ring[at]] = giver;
    }
  }

  const unbent = tidy.filter(({ cells }) => cells.every((cell) => labels[cell] === labels[cells[0]]));
  if (2 * unbent.length > side) return undefined;
  const regions = regionsOf(
    toRows(empty.shape, (cell) => labels[cell]),
    side,
  );
  const old = new Map<unknown, number>(tidy.map((region, index) => [region, index]));
  return { ...empty, constraints: empty.constraints.map((each) => regions[old.get(each) ?? -1] ?? each) };
}

/** Tests whether a cell is joined to all the others with its label, as the labels then stand. */
function wholenessTest(labels: number[], side: number): (cell: number) => boolean {
  const neighbours = neighboursIn(side);
  const visits = filled(labels.length, 0);
  let visit = 0;
  const spread = (cell: number): number => {
    visits[cell] = visit;
    let reached = 1;
    for (const other of neighbours[cell]) {
      if (labels[other] === labels[cell] && visits[other] !== visit) reached += spread(other);
    }
    return reached;
  };
  return (cell) => {
    visit++;
    return spread(cell) === side;
  };
}
