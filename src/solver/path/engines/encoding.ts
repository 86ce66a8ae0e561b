import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import type { Report } from '../../core/portfolio.ts';
import { Formula, type Literal, not } from '../../core/sat/formula.ts';
import { Solver } from '../../core/sat/solver.ts';
import { Placements } from '../../model/placements.ts';
import type { Lattice } from '../lattice.ts';

const IMPOSSIBLE = -1;

/**
 * A path by clause learning. There is a variable for each value in each of its `places`, and one for each step from a
 * cell to a neighbour. The steps let it learn about the shape of the path, whatever values run along it.
 */
export function encodePath(places: number[][], lattice: Lattice, report: Report, budget: Budget): Solver {
  const { area, neighbours } = lattice;
  const formula = new Formula(budget);
  const placements = new Placements(filled(area, 0), formula);
  const inCell: Literal[][] = neighbours.map(() => []);
  const literals = places.map((cells, index) => {
    const choices = cells.map((cell) => placements.add(cell, index + 1));
    for (const [place, cell] of cells.entries()) inCell[cell].push(choices[place]);
    budget.spend(2 * cells.length);
    return choices;
  });
  for (const choices of [...literals, ...inCell]) formula.exactlyOne(choices);

  const byCell = (index: number) => {
    const row = new Int32Array(area).fill(IMPOSSIBLE);
    for (const [place, cell] of places[index].entries()) row[cell] = literals[index][place];
    return row;
  };
  const steps = neighbours.map((others) => filled(others.length, IMPOSSIBLE));
  const stepOf = (from: number, to: number) => steps[from][neighbours[from].indexOf(to)];
  for (let index = 1; index < area; index++) {
    const next = byCell(index);
    for (const cell of places[index - 1]) {
      neighbours[cell].forEach((other, side) => {
        if (next[other] !== IMPOSSIBLE && steps[cell][side] === IMPOSSIBLE) steps[cell][side] = formula.newLiteral();
      });
    }
    budget.spend(10 + 4 * places[index - 1].length);
  }

  const possible = (some: Literal[]) => some.filter((literal) => literal !== IMPOSSIBLE);
  const [first, last] = [byCell(0), byCell(area - 1)];
  neighbours.forEach((others, cell) => {
    formula.exactlyOne(possible([...steps[cell], last[cell]]));
    formula.exactlyOne(possible([...others.map((other) => stepOf(other, cell)), first[cell]]));
    for (const other of others)
      if (other > cell) formula.atMostOne(possible([stepOf(cell, other), stepOf(other, cell)]));
  });

  /** A value needs the next one beside it, and a step carries it there. */
  const link = (index: number, next: Int32Array, stepBetween: typeof stepOf) => {
    places[index].forEach((cell, place) => {
      const absent = not(literals[index][place]);
      const support = [absent];
      for (const other of neighbours[cell]) {
        const step = stepBetween(cell, other);
        if (step === IMPOSSIBLE) continue;
        formula.clause(next[other] === IMPOSSIBLE ? [absent, not(step)] : [absent, not(step), next[other]]);
        if (next[other] !== IMPOSSIBLE) support.push(next[other]);
      }
      formula.clause(support);
    });
  };
  const stepBack = (from: number, to: number) => stepOf(to, from);
  for (let index = 1; index < area; index++) {
    link(index - 1, byCell(index), stepOf);
    link(index, byCell(index - 1), stepBack);
  }
  return new Solver(formula, { decay: 0.9, savesPhases: true }, (truth) => report(placements.read(truth)));
}
