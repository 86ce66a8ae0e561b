// Where a setter may draw a new clue: clear of those that are there, so that the picture can be read.
import type { Random } from '../../core/random.ts';
import type { Givens, Rule } from '../../model/model.ts';
import { type CluesSoFar, edgeNeighbours } from './define.ts';

type Cells = readonly number[];

const bothWays = (rules: readonly Rule[]) =>
  new Set(rules.flatMap(({ cells }) => [`${cells}`, `${cells.toReversed()}`]));

/** The edge neighbours that have no mark between them yet. */
export function freePairs({ side, inside }: CluesSoFar): [number, number][] {
  const marked = bothWays(inside);
  return edgeNeighbours(side).filter((pair) => !marked.has(`${pair}`));
}

/** Of whole lines, those with no clue yet, each from an end where there is room for one outside the grid. */
export function freeLines(lines: Cells[], { side, outside }: CluesSoFar): Cells[] {
  const placeBefore = ([first, second]: Cells) =>
    `${2 * Math.floor(first / side) - Math.floor(second / side)},${2 * (first % side) - (second % side)}`;
  const clued = bothWays(outside);
  const taken = new Set(outside.map(({ cells }) => placeBefore(cells)));
  return lines.flatMap((line) => {
    const cells = [line, line.toReversed()].find((each) => !taken.has(placeBefore(each)));
    if (!cells || clued.has(`${line}`)) return [];
    taken.add(placeBefore(cells));
    return [cells];
  });
}

/** What the values along a line must be like. */
export interface LineKind {
  /** The most cells that it has. */
  longest: number;
  /** Whether a line may start with these values, given that it may with all but the last. */
  canStart(values: number[]): boolean;
  /** Whether it may also end with them. By default, it may. */
  canEnd?(values: number[]): boolean;
}

const SHORTEST = 3;
/** Long lines are drawn first, while there is room for them. */
const LONG = 4;
/** The share of the free cells that one call covers, at most. */
const COVER = 0.65;
const STRAIGHT_MOVES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SLANTED_MOVES = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Lines through free cells. None crosses another or itself, or turns by more than a right angle. */
export function walkLines(solution: Givens, random: Random, { side, inside }: CluesSoFar, kind: LineKind): Cells[] {
  const isTaken = solution.map(() => false);
  /** Two slanted steps cross if they have the same midpoint, and so the same sum of rows and of columns. */
  const midpoint = (a: number, b: number) => a + b + side * (Math.floor(a / side) + Math.floor(b / side));
  const midpointsOf = (line: Cells) => line.slice(1).map((cell, place) => midpoint(line[place], cell));
  const crossings = new Set<number>();
  function take(line: Cells): void {
    for (const cell of line) isTaken[cell] = true;
    for (const point of midpointsOf(line)) crossings.add(point);
  }

  /** The longest line that starts so, though any of the `wanted` length will do. */
  function extend(line: Cells, wanted: number, [lastDown, lastRight]: number[]): Cells {
    const values = line.map((cell) => solution[cell]);
    if (!kind.canStart(values)) return [];
    let best = (kind.canEnd?.(values) ?? true) ? line : [];
    if (line.length === wanted) return best;
    const last = line[line.length - 1];
    for (const move of [...random.shuffle([...STRAIGHT_MOVES]), ...random.shuffle([...SLANTED_MOVES])]) {
      const [row, column] = [Math.floor(last / side) + move[0], (last % side) + move[1]];
      const next = row * side + column;
      const isOffGrid = Math.min(row, column) < 0 || Math.max(row, column) >= side;
      if (isOffGrid || isTaken[next] || line.includes(next) || move[0] * lastDown + move[1] * lastRight < 0) continue;
      if (crossings.has(midpoint(last, next)) || midpointsOf(line).includes(midpoint(last, next))) continue;
      const longer = extend([...line, next], wanted, move);
      if (longer.length > best.length) best = longer;
      if (best.length === wanted) break;
    }
    return best;
  }

  for (const { circle, cells } of inside) take([...circle, ...cells]);
  const starts = [...solution.keys()].filter((cell) => !isTaken[cell]);
  // A line that held every value would say too much or nothing.
  const longest = Math.min(kind.longest, side - 1);
  const lines: Cells[] = [];
  let room = COVER * starts.length;
  for (const least of [Math.min(LONG, longest), SHORTEST]) {
    for (const start of random.shuffle(starts)) {
      if (room <= 0 || isTaken[start]) continue;
      const line = extend([start], least + random.below(longest - least + 1), [0, 0]);
      if (line.length < least) continue;
      take(line);
      lines.push(line);
      room -= line.length;
    }
  }
  return lines;
}
