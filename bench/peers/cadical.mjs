import { spawnSync } from 'node:child_process';
import { range, sudokuUnits } from '../../test/support/grid-rules.mjs';

class Cnf {
  clauses = [];
  variables = 0;
  /** By variable: the cell and the value that it stands for. */
  placements = new Map();

  placement(cell, value) {
    this.placements.set(++this.variables, [cell, value]);
    return this.variables;
  }

  /** Pairwise where that is small enough, and otherwise by Chen's product encoding. */
  atMostOne(literals, mostPairwise) {
    if (literals.length <= mostPairwise) {
      for (const [index, a] of literals.entries())
        for (const b of literals.slice(0, index)) this.clauses.push([-a, -b]);
      return;
    }
    const side = Math.ceil(Math.sqrt(literals.length));
    const [rows, columns] = [0, 1].map(() => range(side).map(() => ++this.variables));
    for (const [index, literal] of literals.entries()) {
      this.clauses.push([-literal, rows[Math.floor(index / side)]], [-literal, columns[index % side]]);
    }
    this.atMostOne(rows, mostPairwise);
    this.atMostOne(columns, mostPairwise);
  }

  exactlyOne(literals, mostPairwise = 6) {
    this.clauses.push(literals);
    this.atMostOne(literals, mostPairwise);
  }
}

/** A variable for each candidate that the givens leave; exactly one for each cell, and for each value in each unit. */
function sudokuCnf(givens, size) {
  const cnf = new Cnf();
  const units = sudokuUnits(size);
  const taken = givens.map(() => new Set());
  for (const unit of units) for (const cell of unit) for (const peer of unit) taken[cell].add(givens[peer]);
  const holds = givens.map((given, cell) =>
    range(size).map((value) => (given || taken[cell].has(value + 1) ? 0 : cnf.placement(cell, value + 1))),
  );
  for (const [cell, given] of givens.entries()) if (!given) cnf.exactlyOne(holds[cell].filter(Boolean), size);
  for (const unit of units) {
    for (const value of range(size)) {
      if (unit.some((cell) => givens[cell] === value + 1)) continue;
      cnf.exactlyOne(unit.map((cell) => holds[cell][value]).filter(Boolean), size);
    }
  }
  return cnf;
}

/** A variable for each cell and number within walking distance of the neighbouring clues; `edges` adds one per step. */
function pathCnf(givens, size, kind, edges) {
  const cnf = new Cnf();
  const cells = range(size * size);
  const touching = cells.map((cell) =>
    cells.filter((other) => {
      const down = Math.abs(Math.floor(cell / size) - Math.floor(other / size));
      const across = Math.abs((cell % size) - (other % size));
      return kind === 'numbrix' ? down + across === 1 : Math.max(down, across) === 1;
    }),
  );
  const clues = cells.filter((cell) => givens[cell]).sort((a, b) => givens[a] - givens[b]);
  const distances = new Map(clues.map((clue) => [clue, walk(clue, givens, touching)]));
  const reaches = (clue, cell, value) => {
    if (clue === undefined) return true;
    const slack = Math.abs(givens[clue] - value) - (distances.get(clue).get(cell) ?? Infinity);
    return slack >= 0 && (kind !== 'numbrix' || slack % 2 === 0);
  };
  const holds = cells.map((index) => {
    const value = index + 1;
    const around = [clues.findLast((clue) => givens[clue] <= value), clues.find((clue) => givens[clue] >= value)];
    const fits = (cell) => (givens[cell] ? givens[cell] === value : around.every((clue) => reaches(clue, cell, value)));
    return cells.map((cell) => (fits(cell) ? cnf.placement(cell, value) : 0));
  });
  const steps = touching.map((others) => new Map(edges ? others.map((other) => [other, ++cnf.variables]) : []));
  for (const cell of cells) {
    cnf.exactlyOne(holds[cell].filter(Boolean));
    cnf.exactlyOne(holds.map((byCell) => byCell[cell]).filter(Boolean));
    if (edges) {
      cnf.exactlyOne([...steps[cell].values(), holds.at(-1)[cell]].filter(Boolean));
      cnf.exactlyOne([...touching[cell].map((other) => steps[other].get(cell)), holds[0][cell]].filter(Boolean));
    }
    for (const [index, { [cell]: here }] of holds.entries()) {
      for (const direction of here ? [1, -1] : []) {
        const next = holds[index + direction];
        if (!next) continue;
        cnf.clauses.push([-here, ...touching[cell].map((other) => next[other]).filter(Boolean)]);
        for (const other of edges ? touching[cell] : []) {
          const step = direction > 0 ? steps[cell].get(other) : steps[other].get(cell);
          cnf.clauses.push([-here, -step, next[other]].filter(Boolean));
          if (next[other] && direction > 0) cnf.clauses.push([-here, -next[other], step]);
        }
      }
    }
  }
  return cnf;
}

function walk(from, givens, touching) {
  const distances = new Map([[from, 0]]);
  for (const [cell, distance] of distances) {
    for (const next of touching[cell]) if (!givens[next] && !distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** The first solution, if any. `seconds` covers the CaDiCaL process alone, not the encoding. */
export function runCadical(cadical, kind, cells, { capMs, edges = false }) {
  const givens = cells.flat().map((cell) => cell ?? 0);
  const cnf = kind === 'sudoku' ? sudokuCnf(givens, cells.length) : pathCnf(givens, cells.length, kind, edges);
  const lines = cnf.clauses.map((clause) => `${clause.join(' ')} 0\n`);
  const input = Buffer.from(`p cnf ${cnf.variables} ${lines.length}\n${lines.join('')}`);
  const start = performance.now();
  const { status, stdout } = spawnSync(cadical, ['-t', `${Math.ceil(capMs / 1000)}`], { input, maxBuffer: 2 ** 28 });
  const elapsed = (performance.now() - start) / 1000;
  const text = String(stdout);
  const reported = Number(/total real time since initialization:\s+([\d.]+)/.exec(text)?.[1] ?? 0);
  // Its own clock leaves out process start, but reads only to 10 ms.
  const seconds = Math.min(elapsed, reported + 0.005);
  if (status !== 10) return { seconds, settled: status === 20 };
  for (const literal of text.match(/^v .*/gm).join(' ').split(' ')) {
    const [cell, value] = cnf.placements.get(Number(literal)) ?? [];
    if (value) givens[cell] = value;
  }
  return { seconds, settled: true, values: givens };
}
