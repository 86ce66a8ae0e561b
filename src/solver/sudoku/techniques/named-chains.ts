// Most patterns that players know are short chains. Each link is strong: a cell with two candidates, or a house whose places
// for a value fall into two ends, so that if one end is false the other is true. That end sees the start of the next link,
// which has the same value and so is false in its turn. So the first end of the chain or the last is true, and if they have
// one value, a cell that sees both lacks it. The kinds of link, and how they lie, give the chain its name.
import type { Budget } from '../../core/budget.ts';
import { groupBy } from '../../core/words.ts';
import { type Link, type Mark, removing, type Words } from '../../model/deduction.ts';
import type { Pattern } from '../../model/patterns.ts';
import { easiestOf, type SudokuBoard } from './board.ts';
import { lengthBonus } from './chains/graph.ts';
import { tellFish } from './fish.ts';
import type { House } from './geometry.ts';
import { sizeOf } from './sets.ts';
import { marksAt, marksIn, wordsFor } from './words.ts';

/** With no house, it joins the two candidates of a cell. */
export interface Strong {
  from: Mark[];
  to: Mark[];
  house?: House;
}

const cellsOf = (marks: Mark[]) => marks.map(({ cell }) => cell);
const marksAlong = (chain: Strong[]) => chain.flatMap(({ from, to }) => [...from, ...to]);
const cellsAlong = (chain: Strong[]) => [...new Set(cellsOf(marksAlong(chain)))];
const isGrouped = ({ from, to }: Strong) => from.length + to.length > 2;
const isStraight = (house?: House) => house?.role === 'row' || house?.role === 'column';

/** The houses through which a link follows the one before it. */
const joinsAt = (board: SudokuBoard, chain: Strong[], place: number) =>
  board.housesOf(cellsOf([...chain[place - 1].to, ...chain[place].from]));

/** The lines that cross two parallel links at their join and at a lone outer end, if the second holds all that goes. */
function coversOf(board: SudokuBoard, chain: Strong[], removed: Mark[]): House[] | undefined {
  const crossing = (marks: Mark[]) =>
    board.housesOf(cellsOf(marks)).find((house) => isStraight(house) && house.role !== chain[0].house?.role);
  const [a, b] = chain;
  const join = crossing([...a.to, ...b.from]);
  const side = crossing([...a.from, ...removed]) ?? crossing([...b.to, ...removed]);
  return join && side && [join, side];
}

/** Of two links in houses. */
function shapesOf(board: SudokuBoard, chain: Strong[], removed: Mark[]): Pattern[] {
  const lines = chain.filter(({ house }) => isStraight(house));
  const box = chain.find(({ house }) => house?.isBox);
  const join = joinsAt(board, chain, 1).find(isStraight);
  if (box && lines.length === 1 && join && join.role !== lines[0].house?.role)
    return isGrouped(box) ? ['empty_rectangle'] : ['turbot_fish', 'empty_rectangle'];
  if (lines.length < 2) return ['turbot_fish'];
  if (lines[0].house?.role !== lines[1].house?.role) return ['two_string_kite', 'turbot_fish'];
  if (chain.some(isGrouped)) return [coversOf(board, chain, removed) ? 'finned_x_wing' : 'turbot_fish'];
  return join ? ['skyscraper', 'turbot_fish'] : ['turbot_fish'];
}

/** All the names of a chain, from the most particular to the most general. */
export function namesOf(board: SudokuBoard, chain: Strong[], removed: Mark[]): Pattern[] {
  const kinds = chain.map(({ house }) => (house ? 'h' : 'c')).join('');
  if (kinds === 'chc') return ['w_wing'];
  if (kinds === 'ccc') return ['xy_wing', 'xy_chain'];
  if (!/^(h{2,}|c{4,})$/.test(kinds)) return [];
  const cells = cellsAlong(chain);
  const pair = board.marks[cells[0]];
  const isSimple = !chain.some(isGrouped);
  const isRemotePair = isSimple && sizeOf(pair) === 2 && cells.every((cell) => board.marks[cell] === pair);
  const names: Pattern[] = isRemotePair ? ['remote_pair'] : [];
  if (kinds[0] === 'c') return [...names, 'xy_chain'];
  if (kinds === 'hh') return [...names, ...shapesOf(board, chain, removed), 'x_chain'];
  const hasTwoPlaces = (house: House) => sizeOf(board.placesIn(house, chain[0].from[0].index)) === 2;
  if (isSimple && chain.every((_, place) => place === 0 || joinsAt(board, chain, place).some(hasTwoPlaces)))
    names.push('simple_colouring');
  return [...names, 'x_chain'];
}

/** The argument for what a chain that has a name removes, under the `wanted` name if that is one. */
export function tellChain(board: SudokuBoard, chain: Strong[], removed: Mark[], wanted?: Pattern): Words {
  const say = wordsFor(board);
  const names = namesOf(board, chain, removed);
  const pattern = names.find((name) => name === wanted) ?? names[0];
  const links = chain.flatMap(({ from, to }, place): Link[] => [
    ...(place > 0 ? [{ from: chain[place - 1].to, to: from, strong: pattern === 'simple_colouring' }] : []),
    { from, to, strong: true },
  ]);
  const words = { pattern, links, because: marksAlong(chain) };
  const cells = cellsAlong(chain);
  const { index } = chain[0].from[0];
  if (pattern === 'finned_x_wing') {
    const bases = chain.flatMap(({ house }) => house ?? []);
    return { ...words, ...tellFish(board, bases, coversOf(board, chain, removed) as House[], removed) };
  }
  if (pattern === 'simple_colouring') {
    const colours = [0, 1].map((colour) => cells.filter((_, place) => place % 2 === colour));
    return { ...words, text: tellColours(board, colours, removed) };
  }
  if (pattern === 'remote_pair') {
    const [pair, last] = [board.marks[cells[0]], cells[cells.length - 1]];
    const text =
      `Along ${cells.map(say.cell).join(', ')}, each cell is ${say.values(pair, 'or')} and sees the next, so those values take turns. ` +
      `So ${say.cells([cells[0], last])} hold one each, and a cell that sees both has neither: ${say.removal(removed)}.`;
    return { ...words, text, because: marksIn(board, cells) };
  }
  const steps = chain.map(({ from, to, house }, place) => {
    const [start, lost, gained] = [say.cells(cellsOf(from), 'or'), say.value(from[0].index), say.value(to[0].index)];
    if (!house)
      return place === 0 ? `If ${start} is not ${lost}, it is ${gained}` : `so ${start} is not ${lost} but ${gained}`;
    const result = `${house.name} has it in ${to.length > 1 ? 'one of ' : ''}${say.cells(cellsOf(to))}`;
    if (place === 0) return `If ${lost} is not in ${start}, then ${result}`;
    const join = joinsAt(board, chain, place).at(-1);
    return `so ${lost} is not in ${start}${join ? ` (same ${join.role === 'other' ? 'house' : join.role})` : ''}, and ${result}`;
  });
  const ends = cellsOf([...chain[0].from, ...chain[chain.length - 1].to]);
  return { ...words, text: `${steps.join('; ')}. So ${say.oneHolds(ends, index)}: ${say.removal(removed)}.` };
}

const bothWays = (a: Mark, b: Mark, house?: House): Strong[] => [
  { from: [a], to: [b], house },
  { from: [b], to: [a], house },
];

const cellLinks = (board: SudokuBoard): Strong[] =>
  board.cellsWith(2, 2).flatMap((cell) => bothWays(...(marksIn(board, [cell]) as [Mark, Mark])));

function houseLinks(board: SudokuBoard, budget: Budget): Strong[] {
  const links: Strong[] = [];
  for (const house of board.geometry.houses) {
    budget.spend(board.side);
    for (let index = 1; index <= board.side; index++) {
      if (sizeOf(board.placesIn(house, index)) !== 2) continue;
      const [a, b] = marksAt(board.cellsFor(house, index), index);
      links.push(...bothWays(a, b, house));
    }
  }
  return links;
}

/** What the chains of a pattern are made of. */
interface ChainForm {
  patterns: Pattern[];
  /** Sudoku Explainer's, before length counts. */
  rating: number;
  fewest: number;
  links(board: SudokuBoard, budget: Budget): Strong[];
  /** Whether a link may come next. By default any may. */
  allows?(next: Strong, chain: Strong[]): boolean;
  /** Its ends hold two values between them, and not just one. */
  removesBoth?: boolean;
}

/** Searches breadth first from each link, so it finds the shortest chain between any two ends. */
const chains = ({ patterns, rating, fewest, links, allows, removesBoth }: ChainForm) =>
  easiestOf({ name: 'simple_chain', leastRating: rating, patterns }, (board, budget, offer) => {
    const all = links(board, budget);
    const byValue = groupBy(all, ({ from }) => from[0].index);
    const following = new Map<Strong, Strong[]>();
    for (const link of all) {
      const { cell, index } = link.to[0];
      const alike = byValue.get(index) ?? [];
      budget.spend(5 + alike.length);
      following.set(
        link,
        alike.filter(({ from }) => board.sees(cell, from[0].cell)),
      );
    }
    const touches = (chain: Strong[], cell: number) =>
      chain.some(({ from, to }) => from[0].cell === cell || to[0].cell === cell);
    for (const first of all) {
      if (allows?.(first, []) === false) continue;
      const [start] = first.from;
      const values = removesBoth ? [start, ...first.to] : [start];
      const targets = values.flatMap(({ index }) => board.seenByAll([start.cell], index));
      const reached = new Set<Strong>();
      const queue = targets.length > 0 ? [[first]] : [];
      for (const chain of queue) {
        const last = chain[chain.length - 1];
        const [end] = last.to;
        budget.spend(20 + 4 * chain.length);
        if (chain.length >= fewest && end.index === start.index) {
          const removed = targets.filter(({ cell }) => board.sees(cell, end.cell));
          const bonus = lengthBonus(2 + (removesBoth ? 1 : 2) * chain.length);
          offer(removing(rating + bonus, removed, (wanted) => tellChain(board, chain, removed, wanted)));
        }
        for (const next of following.get(last) ?? []) {
          if (reached.has(next) || allows?.(next, chain) === false) continue;
          if (touches(chain, next.from[0].cell) || touches(chain, next.to[0].cell)) continue;
          reached.add(next);
          queue.push([...chain, next]);
        }
      }
    }
  });

export const remotePair = chains({
  patterns: ['remote_pair'],
  rating: 6.6,
  fewest: 4,
  links: cellLinks,
  allows: ({ to }, chain) => chain.length === 0 || to[0].index === chain[chain.length - 1].from[0].index,
  removesBoth: true,
});

export const xChain = chains({ patterns: ['x_chain', 'turbot_fish'], rating: 6.6, fewest: 2, links: houseLinks });

export const wWing = chains({
  patterns: ['w_wing'],
  rating: 7,
  fewest: 3,
  links: (board, budget) => [...cellLinks(board), ...houseLinks(board, budget)],
  allows: ({ house }, { length }) => length < 3 && (house !== undefined) === (length === 1),
});

export const xyChain = chains({ patterns: ['xy_chain'], rating: 7, fewest: 3, links: cellLinks });

// Where a house has two places for a value, exactly one holds it. So the cells that such links join take two colours in turn,
// and all of one colour hold the value. A cell that sees both colours lacks it (a trap), and so does the whole of a colour
// that sees itself (a wrap).

const clashIn = (board: SudokuBoard, cells: number[]) =>
  cells.flatMap((a) => cells.filter((b) => board.sees(a, b)).map((b) => [a, b]))[0];

function tellColours(board: SudokuBoard, colours: number[][], removed: Mark[]): string {
  const say = wordsFor(board);
  const value = say.value(removed[0].index);
  const own = colours.find((cells) => cells.includes(removed[0].cell));
  const clash = own && clashIn(board, own);
  const result = clash
    ? `${say.cells(clash)} see each other, so their colour does not`
    : 'a cell that sees both colours does not';
  return (
    `Houses with just two places for ${value} give ${say.cells(colours[0])} one colour, and ${say.cells(colours[1])} the other. ` +
    `All the cells of one colour hold ${value}, and ${result}: ${say.removal(removed)}.`
  );
}

export const colouring = easiestOf(
  { name: 'simple_chain', leastRating: 6.6, patterns: ['simple_colouring'] },
  (board, budget, offer) => {
    for (const [index, all] of groupBy(houseLinks(board, budget), ({ from }) => from[0].index)) {
      const leaving = groupBy(all, ({ from }) => from[0].cell);
      const colourOf = new Map<number, number>();
      for (const first of leaving.keys()) {
        if (colourOf.has(first)) continue;
        colourOf.set(first, 0);
        const cells = [first];
        const tree: Link[] = [];
        for (const cell of cells) {
          for (const { from, to } of leaving.get(cell) ?? []) {
            if (colourOf.has(to[0].cell)) continue;
            colourOf.set(to[0].cell, 1 - Number(colourOf.get(cell)));
            cells.push(to[0].cell);
            tree.push({ from, to, strong: true });
          }
        }
        if (cells.length < 4) continue;
        budget.spend(cells.length * (cells.length + 10 * board.side));
        const colours = [0, 1].map((colour) => cells.filter((cell) => colourOf.get(cell) === colour));
        const conclude = (losers: number[], links: Link[]) => {
          const removed = marksAt(losers, index);
          const explain = () => ({ text: tellColours(board, colours, removed), because: marksAt(cells, index), links });
          offer(removing(6.6 + lengthBonus(cells.length + 2), removed, explain));
        };
        for (const own of colours) {
          const [a, b] = marksAt(clashIn(board, own) ?? [], index);
          if (a) conclude(own, [...tree, { from: [a], to: [b], strong: false }]);
        }
        const seen = new Set(colours[0].flatMap((cell) => cellsOf(board.seenByAll([cell], index))));
        const isTrapped = (cell: number) =>
          !cells.includes(cell) && colours[1].some((other) => board.sees(cell, other));
        conclude([...seen].filter(isTrapped), tree);
      }
    }
  },
);
