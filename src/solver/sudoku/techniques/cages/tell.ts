import { sumOf } from '../../../core/numbers.ts';
import { capitalised, listed } from '../../../core/words.ts';
import type { Words } from '../../../model/deduction.ts';
import { cagesOf, type Group, valueAt } from '../../../model/model.ts';
import type { AreaSum } from '../area-sums.ts';
import type { SudokuBoard } from '../board.ts';
import { isStraight } from '../geometry.ts';
import { type Bits, membersOf, only, without } from '../sets.ts';
import { marksIn, wordsFor } from '../words.ts';
import { type Remainder, Way } from './ways.ts';

export function areaName(houses: readonly Group[]): string {
  const [{ role, name }] = houses;
  if (houses.length === 1) return name;
  const numbers = houses.map((house) => house.name.slice(role.length + 1));
  const isRun = isStraight(houses[0]) && houses.length > 2;
  return `${role === 'box' ? 'boxes' : `${role}s`} ${isRun ? `${numbers[0]} to ${numbers.at(-1)}` : listed(numbers)}`;
}

/** "r1c2 + r1c3 - r4c1 = 7" */
function equation(board: SudokuBoard, plus: readonly number[], minus: readonly number[], total: number): string {
  if (plus.length === 0) return equation(board, minus, plus, -total);
  const { cell } = wordsFor(board);
  return `${[plus.map(cell).join(' + '), ...minus.map(cell)].join(' - ')} = ${total}`;
}

/** The cages that an area's sum takes away: those within the area, and some that reach out of it. */
function cagesOfSum({ model }: SudokuBoard, { plus, minus, units }: AreaSum) {
  const isInArea = model.givens.slice().fill(0);
  for (const { cells } of units) for (const cell of cells) isInArea[cell] = 1;
  const isInside = (cell: number) => isInArea[cell] === 1;
  const outies = [...plus, ...minus].filter((cell) => !isInside(cell));
  const isOutie = (cell: number) => outies.includes(cell);
  const cages = cagesOf(model);
  return {
    within: cages.filter(({ cells }) => cells.every(isInside)),
    reaching: cages.filter(({ cells }) => cells.some(isOutie)),
    isOutside: outies.length === plus.length + minus.length,
  };
}

/** A sentence, without its stop, that ends in what the blank cells of a sum come to. */
export function tellSum(board: SudokuBoard, { sum, cells, added, total }: Remainder): string {
  const { model, placed } = board;
  const say = wordsFor(board);
  const { plus, minus } = sum;
  const filled = [...plus, ...minus].filter((cell) => placed[cell] !== 0);
  const result = equation(board, cells.slice(0, added), cells.slice(added), total);
  if ('cage' in sum) {
    const holding = filled.length > 0 ? ` and has ${listed(filled.map((cell) => valueAt(model, placed[cell])))}` : '';
    return `${capitalised(sum.cage.name)} adds up to ${sum.total}${holding}, so ${result}`;
  }
  const houses = sum.units;
  const { within, reaching, isOutside } = cagesOfSum(board, sum);
  const [adds, it] = houses.length > 1 ? ['add', 'them'] : ['adds', 'it'];
  const totals = [...within, ...reaching].map((cage) => cage.total ?? 0);
  const cages = (count: number) => (count > 1 ? 'the cages' : 'the cage');
  const inside = within.length > 0 ? [`${cages(within.length)} wholly inside ${it}`] : [];
  const named =
    reaching.length > 0 ? [`${cages(reaching.length)} at ${say.cells(reaching.map((cage) => cage.cells[0]))}`] : [];
  const which = isOutside ? `${cages(totals.length)} covering ${it}` : [...inside, ...named].join(' plus ');
  const working = totals.length > 1 && totals.length <= 12 ? `${totals.join(' + ')} = ` : '';
  const known = listed(filled.map((cell) => `${say.cell(cell)} is ${say.value(placed[cell])}`));
  return (
    `${capitalised(areaName(houses))} ${adds} up to ${houses.length * sumOf(model.values)}, and ${which} ${totals.length > 1 ? 'add' : 'adds'} up to ${working}${sumOf(totals)}, ` +
    `so ${equation(board, plus, minus, sum.total)}${filled.length > 0 ? `; as ${known}, ${result}` : ''}`
  );
}

/** What to show of a sum: its cells, and for the rule of 45 the houses and cages that were added up. */
export function showSum(board: SudokuBoard, { sum, cells }: Remainder): Omit<Words, 'text'> {
  const filled = [...sum.plus, ...sum.minus].filter((cell) => board.placed[cell] !== 0);
  const because = [...filled.map((cell) => ({ cell, index: board.placed[cell] })), ...marksIn(board, cells)];
  if ('cage' in sum) return { because };
  const { within, reaching } = cagesOfSum(board, sum);
  const cages = [...within, ...reaching].map((cage) => cage.cells);
  return { because, areas: [sum.units.flatMap((unit) => unit.cells), ...cages] };
}

/** So many orders of values can be read at a glance. */
const MAX_ORDERS = 8;

/** Each order in which the values of some ways fit their cells, if those are few. */
export function ordersOf(ways: Way[]): Way[] | undefined {
  const orders: Way[] = [];
  const extend = (way: Way, options: Bits[], used: Bits): boolean => {
    if (options.length === way.options.length) return orders.push(new Way(way.values, options)) <= MAX_ORDERS;
    return membersOf(without(way.options[options.length], used)).every((index) =>
      extend(way, [...options, only(index)], used + only(index)),
    );
  };
  return ways.every((way) => way.options.length <= MAX_ORDERS && extend(way, [], 0)) ? orders : undefined;
}

/** "{1, 2, 4}" for values in any order, and "4 + 1 - 2" for values in the order of the cells. */
export function tellWays(board: SudokuBoard, { isSet, added, cells }: Remainder, ways: Way[], areSets = isSet): string {
  const valuesOf = (set: Bits) => membersOf(set).map((index) => valueAt(board.model, index));
  const split = added > 0 ? added : cells.length;
  const told = ways.map(({ values, options }) => {
    if (areSets) return `{${valuesOf(values).join(', ')}}`;
    const terms = options.flatMap(valuesOf);
    return [terms.slice(0, split).join(' + '), ...terms.slice(split)].join(' - ');
  });
  return listed(told, 'or');
}
