// A strong link is a house whose places for a value fall into two ends, so that one end or the other holds the value.
// Let links follow each other, with the last end of one and the first end of the next in one house, which cannot have the
// value twice. If the very first end lacks the value, then the far end of each link has it in turn. So one of the two
// outer ends has it, and a cell that sees all of both does not. With two links these are the skyscraper, the two-string
// kite, the turbot crane and the empty rectangle.
import type { Budget } from '../../core/budget.ts';
import type { Mark } from '../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { Easiest, removing } from './deductions.ts';
import type { House } from './layout.ts';
import { type Link, linksFor } from './links.ts';
import { has } from './sets.ts';
import { untemplated } from './templates.ts';
import { marksAt, wordsFor } from './words.ts';

const isGrouped = ({ from, to }: Link) => from.length + to.length > 2;

function rateTwo([a, b]: Link[]): number | undefined {
  if (a.house.isBox && b.house.isBox) return undefined;
  if (isGrouped(a) || isGrouped(b)) return 4.3;
  if (a.house.isBox || b.house.isBox) return 4.2;
  return a.house.role === b.house.role ? 4 : 4.1;
}

function rateThree(links: Link[]): number {
  if (links.some(isGrouped)) return 5.7;
  if (links.some(({ house }) => house.isBox)) return 5.5;
  return links.every(({ house }) => house.role === links[0].house.role) ? 5.4 : 5.6;
}

function overlap(some: number[], others: number[]): boolean {
  for (const cell of some) if (others.includes(cell)) return true;
  return false;
}

function sharesCell(row: Link[], length: number, { from, to }: Link): boolean {
  for (let place = 0; place < length; place++) {
    const link = row[place];
    if (overlap(from, link.from) || overlap(from, link.to) || overlap(to, link.from) || overlap(to, link.to))
      return true;
  }
  return false;
}

type Visit = (links: Link[], joins: House[], removed: Mark[]) => void;

/** Visits each row of `count` links for a value that removes something, with the houses that join the links. */
function forEachRow(board: SudokuBoard, index: number, count: number, budget: Budget, visit: Visit): void {
  const { side } = board;
  const { houses } = board.layout;
  const suspects = untemplated(board, index, budget);
  if (suspects?.every((columns) => columns === 0)) return;
  const isTarget = (cell: number) =>
    suspects ? has(suspects[Math.floor(cell / side)], cell % side) : board.allows(cell, index);
  const links = linksFor(board, index, count > 2);
  budget.spend(3 * houses.length + side * links.length);
  if (links.length < count) return;
  const startingIn = new Array<Link[] | undefined>(houses.length).fill(undefined);
  for (const link of links) {
    for (const { id } of link.entries) {
      const starting = startingIn[id];
      if (starting) starting.push(link);
      else startingIn[id] = [link];
    }
  }

  const row: Link[] = [];
  const joins: House[] = [];
  /** The first `targetCount` are the candidates that see the row's first end. */
  const targets: number[] = [];
  let targetCount = 0;
  const isOutside = (cell: number) =>
    !row.some(({ house }) => board.isIn(cell, house)) &&
    (count === 2 || !joins.some((house) => board.isIn(cell, house)));
  function finish(last: Link): void {
    row[count - 1] = last;
    const cells = targets.slice(0, targetCount).filter((cell) => board.seesAll(cell, last.to) && isOutside(cell));
    if (cells.length > 0) visit(row.slice(), joins.slice(), marksAt(cells, index));
  }
  function isWatched({ to }: Link): boolean {
    for (let place = 0; place < targetCount; place++) if (board.seesAll(targets[place], to)) return true;
    return false;
  }
  function extend(length: number): void {
    for (const join of row[length - 1].exits) {
      const following = startingIn[join.id];
      if (!following) continue;
      joins[length - 1] = join;
      budget.spend(3 * following.length);
      for (const next of following) {
        if (next.house === row[length - 1].house) continue;
        if (length === count - 1) {
          if (isWatched(next) && !sharesCell(row, length, next)) finish(next);
        } else if (!sharesCell(row, length, next)) {
          row[length] = next;
          extend(length + 1);
        }
      }
    }
  }
  for (const link of links) {
    targetCount = 0;
    for (const cell of link.watchers) if (isTarget(cell)) targets[targetCount++] = cell;
    row[0] = link;
    if (targetCount > 0) extend(1);
  }
}

function explain(board: SudokuBoard, links: Link[], joins: House[], removed: Mark[]) {
  const say = wordsFor(board);
  const { index } = removed[0];
  const end = (cells: number[]) => (cells.length > 1 ? `one of ${say.cells(cells)}` : say.cell(cells[0]));
  const steps = links.map(({ house, from, to }, place) => {
    const missing = place === 0 ? `If ${say.value(index)} is not in` : `so along ${joins[place - 1].name} it is not in`;
    return `${missing} ${say.cells(from, 'or')}, ${place === 0 ? 'then' : 'and'} ${house.name} has it in ${end(to)}`;
  });
  const outer = [...links[0].from, ...links[links.length - 1].to];
  return {
    text: `${steps.join('; ')}. So ${say.oneHolds(outer, index)}: ${say.removal(removed)}.`,
    because: links.flatMap(({ from, to }) => marksAt([...from, ...to], index)),
  };
}

const strongLinks = (
  name: string,
  leastRating: number,
  count: number,
  rate: (links: Link[]) => number | undefined,
): SudokuTechnique => ({
  name,
  leastRating,
  find(board, budget, since) {
    const easiest = new Easiest();
    for (let index = 1; index <= board.side; index++) {
      if (board.valueChanged[index] <= since) continue;
      forEachRow(board, index, count, budget, (links, joins, removed) => {
        const rating = rate(links);
        if (rating) easiest.offer(removing(name, rating, removed, () => explain(board, links, joins, removed)));
      });
    }
    return easiest.deduction;
  },
});

export const twoStrongLinks = strongLinks('two_strong_links', 4, 2, rateTwo);
export const threeStrongLinks = strongLinks('three_strong_links', 5.4, 3, rateThree);
