import type { Budget } from '../../core/budget.ts';
import type { Random } from '../../core/random.ts';
import type { Square } from '../square.ts';

/** The last blank of a line has its value forced, so a good order closes lines as early as it can. */
export function chooseOrder(square: Square, attempts: number, random: Random, budget: Budget): number[] {
  let best = greedyOrder(square, random, budget);
  for (let attempt = 1; attempt < attempts; attempt++) {
    const other = greedyOrder(square, random, budget);
    if (other.delay < best.delay) best = other;
  }
  return best.cells;
}

/** Takes the line with the fewest blanks, and in it the cell whose other lines have fewest. Chance breaks near ties. */
function greedyOrder({ blanks, blanksIn, linesOf }: Square, random: Random, budget: Budget) {
  const open = blanksIn.map((cells) => cells.slice());
  const cells: number[] = [];
  let delay = 0;
  while (cells.length < blanks.length) {
    let tightest: number[] = [];
    let fewest = Infinity;
    for (const line of open) {
      const count = line.length + (line.length > 1 ? 1.3 * random.fraction() : 0);
      if (line.length === 0 || count >= fewest) continue;
      fewest = count;
      tightest = line;
    }
    let chosen = tightest[0];
    let most = 0;
    for (const cell of tightest) {
      let pull = 0.1 * random.fraction();
      for (const line of linesOf[cell]) pull += 1 / open[line].length;
      if (pull <= most) continue;
      most = pull;
      chosen = cell;
    }
    for (const line of linesOf[chosen]) {
      open[line].splice(open[line].indexOf(chosen), 1);
      if (open[line].length === 0) delay += cells.length;
    }
    cells.push(chosen);
    budget.spend(20 + open.length + tightest.length);
  }
  return { cells, delay };
}
