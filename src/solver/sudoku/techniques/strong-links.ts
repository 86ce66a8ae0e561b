// A strong link is a house whose places for a value fall into two ends, so that one end or the other holds the value.
// Let links follow each other, with the last end of one and the first end of the next in one house, which cannot have the
// value twice. If the very first end lacks the value, then the far end of each link has it in turn. So one of the two
// outer ends has it, and a cell that sees all of both does not. With two links these are the skyscraper, the two-string
// kite, the turbot crane and the empty rectangle.
import type { Budget } from '../../core/budget.ts';
import type { Mark } from '../../explain/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { Easiest, removing } from './deductions.ts';
import type { House } from './layout.ts';
import { marksAt, wordsFor } from './words.ts';

interface Link {
  house: House;
  from: number[];
  to: number[];
}

const isGrouped = ({ from, to }: Link) => from.length + to.length > 2;

/** The ways to cut a house's places in two. Each end of a line lies in a box, and each end of a box on a line. */
function linksIn(board: SudokuBoard, house: House, index: number, allowsParallel: boolean): Link[] {
  const cells = board.cellsFor(house, index);
  if (cells.length < 2) return [];
  if (cells.length === 2)
    return [
      { house, from: [cells[0]], to: [cells[1]] },
      { house, from: [cells[1]], to: [cells[0]] },
    ];
  const { layout } = board;
  const links: Link[] = [];
  const tried: House[] = [];
  for (const cell of cells) {
    for (const { house: cut } of layout.seats[cell]) {
      if (cut.isBox === house.isBox || tried.includes(cut)) continue;
      tried.push(cut);
      const from = cells.filter((one) => board.isIn(one, cut));
      const to = cells.filter((one) => !from.includes(one));
      if (to.length === 0) continue;
      const others = board.housesOf(to).filter((other) => other.isBox !== house.isBox);
      if (others.some((other) => !house.isBox || other.role !== cut.role || (allowsParallel && cells.length > 3))) {
        links.push({ house, from, to });
      }
    }
  }
  return links;
}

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

const shareCell = (a: Link, b: Link) =>
  a.from.some((cell) => b.from.includes(cell) || b.to.includes(cell)) ||
  a.to.some((cell) => b.from.includes(cell) || b.to.includes(cell));

/** Visits each row of `count` links for a value, with the houses that join them. */
function forEachRow(
  board: SudokuBoard,
  index: number,
  count: number,
  budget: Budget,
  visit: (links: Link[], joins: House[]) => void,
) {
  const { houses } = board.layout;
  const links = houses.flatMap((house) => linksIn(board, house, index, count > 2));
  const startingIn = houses.map((): Link[] => []);
  for (const link of links) for (const house of board.housesOf(link.from)) startingIn[house.id].push(link);
  budget.spend(houses.length * board.side);
  const extend = (row: Link[], joins: House[]) => {
    if (row.length === count) return visit(row, joins);
    const last = row[row.length - 1];
    for (const join of board.housesOf(last.to)) {
      if (join === last.house) continue;
      budget.spend(20 * startingIn[join.id].length);
      for (const next of startingIn[join.id]) {
        if (next.house !== join && !row.some((link) => shareCell(link, next))) extend([...row, next], [...joins, join]);
      }
    }
  };
  for (const link of links) extend([link], []);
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
    text: `${steps.join('; ')}. So it is in ${say.cells(outer, 'or')}, and not in a cell that sees ${outer.length > 2 ? 'them all' : 'both'}: ${say.removal(removed)}.`,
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
  find(board, budget) {
    const easiest = new Easiest();
    for (let index = 1; index <= board.side; index++) {
      forEachRow(board, index, count, budget, (links, joins) => {
        const rating = rate(links);
        if (rating === undefined || rating > (easiest.deduction?.rating ?? rating)) return;
        const seen = board.seenByAll([...links[0].from, ...links[count - 1].to], index);
        if (seen.length === 0) return;
        const used = [...links.map(({ house }) => house), ...(count > 2 ? joins : [])];
        const removed = seen.filter(({ cell }) => !used.some((house) => board.isIn(cell, house)));
        easiest.offer(removing(name, rating, removed, () => explain(board, links, joins, removed)));
      });
    }
    return easiest.deduction;
  },
});

export const twoStrongLinks = strongLinks('two_strong_links', 4, 2, rateTwo);
export const threeStrongLinks = strongLinks('three_strong_links', 5.4, 3, rateThree);
