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
import { type House, isStraight } from './geometry.ts';
import { has, setOf, sizeOf } from './sets.ts';
import { mayLoseAlone } from './templates.ts';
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
export const isGrouped = ({ from, to }: Record<'from' | 'to', unknown[]>): boolean => from.length + to.length > 2;

/** The houses through which a link follows the one before it. */
const joinsAt = (board: SudokuBoard, chain: Strong[], place: number) =>
  board.housesOf(cellsOf([...chain[place - 1].to, ...chain[place].from]));

/** If its links lie on parallel lines, the lines across them at each join, and the one with an outer end and all that goes. */
function coversOf(board: SudokuBoard, chain: Strong[], removed: Mark[]): House[] | undefined {
  const role = chain[0].house?.role;
  if (!chain.every(({ house }) => isStraight(house) && house?.role === role)) return undefined;
  const crossing = (marks: Mark[]) =>
    board.housesOf(cellsOf(marks)).find((house) => isStraight(house) && house.role !== role);
  const side = crossing([...chain[0].from, ...removed]) ?? crossing([...chain[chain.length - 1].to, ...removed]);
  const covers = [side, ...chain.slice(1).map(({ from }, place) => crossing([...chain[place].to, ...from]))];
  const lines = covers.filter((line) => line !== undefined);
  const isFish = new Set([...lines, ...chain.map(({ house }) => house)]).size === 2 * chain.length;
  return isFish ? lines : undefined;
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
  if (kinds === 'hhh' && coversOf(board, chain, removed)) names.push('finned_swordfish');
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
  if (pattern === 'finned_x_wing' || pattern === 'finned_swordfish') {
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

function cellLinks(board: SudokuBoard): Strong[] {
  const marks = marksIn(board, board.cellsWith(2, 2));
  const links: Strong[] = [];
  for (let at = 0; at < marks.length; at += 2) links.push(...bothWays(marks[at], marks[at + 1]));
  return links;
}

/** Of the values that `isWanted`. */
function houseLinks(board: SudokuBoard, budget: Budget, isWanted: (index: number) => boolean): Strong[] {
  const links: Strong[] = [];
  for (let index = 1; index <= board.side; index++) {
    if (!isWanted(index)) continue;
    budget.spend(board.geometry.houses.length);
    for (const house of board.geometry.houses) {
      if (sizeOf(board.placesIn(house, index)) !== 2) continue;
      const [a, b] = marksAt(board.cellsFor(house, index), index);
      links.push(...bothWays(a, b, house));
    }
  }
  return links;
}

const singleValueLinks = (board: SudokuBoard, budget: Budget, since: number) =>
  houseLinks(board, budget, (index) => mayLoseAlone(board, index, budget, since));

/** Chains of cells with two candidates have nothing new to remove until there is a new such cell. */
const ifAnyNew = (links: (board: SudokuBoard) => Strong[]) => (board: SudokuBoard, _: Budget, since: number) =>
  board.cellsWith(2, 2).some((cell) => board.cellChanged[cell] > since) ? links(board) : [];

/** Of the cells whose two candidates another has too. */
function twinLinks(board: SudokuBoard): Strong[] {
  const byPair = groupBy(cellLinks(board), ({ from }) => board.marks[from[0].cell]);
  return [...byPair.values()].filter(({ length }) => length > 2).flat();
}

/** What the chains of a pattern are made of. */
interface ChainForm {
  patterns: Pattern[];
  /** Sudoku Explainer's, before length counts. */
  rating: number;
  fewest: number;
  links(board: SudokuBoard, budget: Budget, since: number): Strong[];
  /** Whether a link may come next. By default any may. */
  allows?(next: Strong, chain: Strong[]): boolean;
  /** Its ends hold two values between them, and not just one. */
  removesBoth?: boolean;
}

interface Node {
  link: Strong;
  following: Node[] | undefined;
  /** The start of the last search that came to it. */
  reachedFrom: Node | undefined;
}

/** Searches breadth first from each link, so it finds the shortest chain between any two ends. */
const chains = ({ patterns, rating, fewest, links, allows, removesBoth }: ChainForm) =>
  easiestOf({ name: 'simple_chain', leastRating: rating, patterns }, (board, budget, offer, since, canWin) => {
    const nodes = links(board, budget, since).map(
      (link): Node => ({ link, following: undefined, reachedFrom: undefined }),
    );
    const byValue = groupBy(nodes, ({ link }) => link.from[0].index);
    const followingOf = ({ to: [end] }: Strong) =>
      byValue.get(end.index)?.filter(({ link }) => board.sees(end.cell, link.from[0].cell)) ?? [];
    const overlap = (a: Strong, b: Strong) =>
      a.from[0].cell === b.from[0].cell ||
      a.from[0].cell === b.to[0].cell ||
      a.to[0].cell === b.from[0].cell ||
      a.to[0].cell === b.to[0].cell;
    for (const first of nodes) {
      if (allows?.(first.link, []) === false) continue;
      const [start] = first.link.from;
      const targets = board.seenByAll([start.cell], start.index);
      if (removesBoth) targets.push(...board.seenByAll([start.cell], first.link.to[0].index));
      budget.spend(3 * board.side);
      const queue = targets.length > 0 ? [{ last: first, chain: [first.link] }] : [];
      for (const { last, chain } of queue) {
        const rated = rating + lengthBonus(2 + (removesBoth ? 1 : 2) * chain.length);
        if (!canWin(rated)) break;
        const [end] = last.link.to;
        budget.spend(20 + 4 * chain.length);
        if (chain.length >= fewest && end.index === start.index) {
          const removed = targets.filter(({ cell }) => board.sees(cell, end.cell));
          offer(removing(rated, removed, (wanted) => tellChain(board, chain, removed, wanted)));
        }
        last.following ??= followingOf(last.link);
        for (const next of last.following) {
          if (next.reachedFrom === first || allows?.(next.link, chain) === false) continue;
          if (chain.some((link) => overlap(link, next.link))) continue;
          next.reachedFrom = first;
          queue.push({ last: next, chain: [...chain, next.link] });
        }
      }
    }
  });

export const remotePair = chains({
  patterns: ['remote_pair'],
  rating: 6.6,
  fewest: 4,
  links: ifAnyNew(twinLinks),
  allows: ({ to }, chain) => chain.length === 0 || to[0].index === chain[chain.length - 1].from[0].index,
  removesBoth: true,
});

export const xChain = chains({ patterns: ['x_chain', 'turbot_fish'], rating: 6.6, fewest: 2, links: singleValueLinks });

export const wWing = chains({
  patterns: ['w_wing'],
  rating: 7,
  fewest: 3,
  links(board, budget, since) {
    const twins = twinLinks(board);
    const isNew = ({ from: [{ cell, index }] }: Strong) =>
      Math.max(board.cellChanged[cell], board.valueChanged[index]) > since;
    const values = setOf(twins.filter(isNew).map(({ from }) => from[0].index));
    return [...twins, ...houseLinks(board, budget, (index) => has(values, index))];
  },
  allows: ({ house }, { length }) => length < 3 && (house !== undefined) === (length === 1),
});

export const xyChain = chains({ patterns: ['xy_chain'], rating: 7, fewest: 3, links: ifAnyNew(cellLinks) });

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
  (board, budget, offer, since) => {
    for (const [index, all] of groupBy(singleValueLinks(board, budget, since), ({ from }) => from[0].index)) {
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
