// The words for what follows from a clue: the rule, then what is known of its cells, and then what that leaves.
import type { Budget } from '../../../core/budget.ts';
import { range, sumOf } from '../../../core/numbers.ts';
import { capitalised, groupBy } from '../../../core/words.ts';
import type { Mark, Words } from '../../../model/deduction.ts';
import type { Sum } from '../../../model/model.ts';
import type { Phrases, RuleDefinition } from '../../rules/define.ts';
import { definitionOf } from '../../rules/stated.ts';
import type { SudokuBoard } from '../board.ts';
import { type Bits, greatest, has, isSingle, least, only, sizeOf } from '../sets.ts';
import { marksAt, wordsFor } from '../words.ts';
import { type Clue, lacking, optionsIn } from './clue.ts';
import { cliquesOf } from './filters.ts';
import { fill, glance, type Narrowing } from './narrow.ts';

/** What some cells may hold. */
export type Options = [cell: number, set: Bits][];

const between = (low: number, high: number): Bits => only(high + 1) - only(low);

/** It follows "r1c2 is": "5", "4 or 6", "at most 4", "from 3 to 7" or "not 5". */
function describe(board: SudokuBoard, set: Bits): string {
  const { values } = wordsFor(board);
  const [low, high, size] = [least(set), greatest(set), sizeOf(set)];
  const others = between(1, board.side) - set;
  if (size > 2 && set === between(low, high) && !(low <= 2 && high >= board.side - 1)) {
    if (low === 1 || high === board.side) return low === 1 ? `at most ${high}` : `at least ${low}`;
    if (size > 3) return `from ${low} to ${high}`;
  }
  return size > 2 && sizeOf(others) < size ? `not ${values(others, 'or')}` : values(set, 'or');
}

/** "r1c1 is 5, and r1c2 and r1c3 are 4 or 6" */
export function tellOptions(board: SudokuBoard, options: Options): string {
  const say = wordsFor(board);
  const clauses = [...groupBy(options, ([, set]) => set)].map(([set, same]) => {
    const cells = same.map(([cell]) => cell);
    return `${say.cells(cells)} ${cells.length > 1 ? 'are' : 'is'} ${describe(board, set)}`;
  });
  const isTangled = clauses.length > 2 || clauses.some((clause) => / and |,/.test(clause));
  const last = clauses.pop() as string;
  return clauses.length > 0 ? `${clauses.join(', ')}${isTangled ? ',' : ''} and ${last}` : last;
}

/** "r1c2 + 2 × r1c3 = r4c1 + 7" */
export function tellEquation(board: SudokuBoard, { cells, weights, total = 0 }: Omit<Sum, 'role' | 'name'>): string {
  const say = wordsFor(board);
  const sideOf = (sign: number) => [
    ...cells.flatMap((cell, place) => {
      const weight = sign * (weights?.[place] ?? 1);
      return weight > 0 ? `${weight > 1 ? `${weight} × ` : ''}${say.cell(cell)}` : [];
    }),
    ...(sign * total < 0 ? [Math.abs(total)] : []),
  ];
  return [1, -1].map((sign) => sideOf(sign).join(' + ') || 0).join(' = ');
}

function phrasesFor(board: SudokuBoard): Phrases {
  const { side } = board;
  const say = wordsFor(board);
  const extreme = (cells: readonly number[], valueAt: (rank: number) => number) => {
    const terms = cliquesOf(cells, (a, b) => board.sees(a, b)).flatMap(({ length }) => range(length).map(valueAt));
    return { total: sumOf(terms), text: terms.length > 1 ? `${terms.join(' + ')} = ${sumOf(terms)}` : `${terms[0]}` };
  };
  return {
    side,
    cell: say.cell,
    line: (cells) => board.housesOf(cells).find(({ isBox }) => !isBox)?.name ?? say.cells(cells),
    least: (cells) => extreme(cells, (rank) => rank + 1),
    most: (cells) => extreme(cells, (rank) => side - rank),
  };
}

/** The sentence that opens an argument. `lost` are the values that the clue rules out on an empty grid, if that is the point. */
function openingOf(board: SudokuBoard, { rule, conditions }: Clue, lost?: number[]): string {
  const definition: RuleDefinition | undefined = definitionOf(rule);
  // A sum that is worked out from others has only its sentence.
  if (!definition) return rule.sentence;
  const say = phrasesFor(board);
  const own = (lost && definition.limits?.(rule, say, lost)) || definition.gist?.(rule, say);
  if (own) return capitalised(own);
  const sums = conditions.filter((condition) => condition.type === 'sum');
  const stem = rule.sentence.slice(0, -1);
  if (sums.length === 1 && !sums[0].weights) {
    const [{ cells, total = 0 }] = sums;
    const [low, high] = [say.least(cells), say.most(cells)];
    const [gap, bound] = total - low.total < high.total - total ? [total - low.total, low] : [high.total - total, high];
    const margin = gap > 0 ? `only ${gap} ${bound === low ? 'more' : 'less'} than ` : '';
    const slack =
      lost && cells.length > 1 ? `, which is ${margin}its ${bound === low ? 'least' : 'most'}, ${bound.text}` : '';
    return `${capitalised(rule.name)} adds up to ${total}${slack}.`;
  }
  if (sums.length > 0) return `${stem}, so ${sums.map((sum) => tellEquation(board, sum)).join(' and ')}.`;
  const showsValue = definition.value && !definition.value.byDefault;
  return showsValue ? `${stem}, and ${rule.name} is ${rule.value}.` : rule.sentence;
}

/** Forgets what is known of each cell in turn, or all but a bound, for as long as the argument holds without it. */
function premisesOf(clue: Clue, options: Bits[], holds: (options: Bits[]) => boolean): Bits[] {
  const places = [...options.keys()].sort((a, b) => sizeOf(options[b]) - sizeOf(options[a]));
  const loosen = (looser: (set: Bits, all: Bits) => Bits[]) => (known: Bits[], place: number) => {
    const sets = known[place] === clue.open[place] ? [] : looser(known[place], clue.open[place]);
    return sets.map((set) => known.with(place, set)).find(holds) ?? known;
  };
  // The terms of a sum that are known are easier to read than to work out again.
  const isSum = clue.conditions.filter(({ type }) => type === 'sum').length === 1;
  const forget = loosen((set, all) => (isSum && isSingle(set) ? [] : [all]));
  const bound = loosen((set, all) =>
    sizeOf(set) > 2 ? [between(1, greatest(set)), between(least(set), greatest(all))] : [],
  );
  return places.reduce(bound, places.reduce(forget, options));
}

const knownIn = ({ cells, open }: Clue, options: Bits[]): Options =>
  cells.flatMap((cell, place): Options => (options[place] === open[place] ? [] : [[cell, options[place]]]));

const marksOf = (board: SudokuBoard, known: Options): Mark[] =>
  known.map(([cell]) => ({ cell, index: board.placed[cell] }));

function argument(board: SudokuBoard, clue: Clue, known: Options, result: string, lost?: number[]): string {
  if (known.length === 0) return `${openingOf(board, clue, lost)} So ${result}.`;
  return `${openingOf(board, clue)} Here ${tellOptions(board, known)}, so ${result}.`;
}

export function tellNarrowing(
  board: SudokuBoard,
  clues: Clue[],
  optionsOf: (clue: Clue) => Bits[],
  narrowing: Narrowing,
  removed: Mark[],
  budget: Budget,
): Words {
  const known = new Map<number, Bits>();
  const results = new Map<number, Bits>();
  for (const clue of clues) {
    const own = removed.filter(({ cell }) => clue.cells.includes(cell));
    const rulesOut = (left?: Bits[]) =>
      !!left && own.every(({ cell, index }) => !has(left[clue.cells.indexOf(cell)], index));
    const premises = premisesOf(clue, optionsOf(clue), (fewer) => rulesOut(narrowing(clue, fewer, budget)));
    const left = narrowing(clue, premises, budget) as Bits[];
    for (const [cell, set] of knownIn(clue, premises)) known.set(cell, set);
    for (const { cell } of own) results.set(cell, left[clue.cells.indexOf(cell)]);
  }
  const lost = removed.map(({ index }) => index);
  // Along a whole line, what goes is often shorter to say than what stays.
  const [staying, going] = [tellOptions(board, [...results]), wordsFor(board).removal(removed)];
  const result = known.size > 0 && going.length < 0.7 * staying.length ? going : staying;
  return {
    text: argument(board, clues[0], [...known], result, lost),
    because: marksOf(board, [...known]),
    context: clues.flatMap(({ cells }) => cells),
    areas: clues[0].areas,
  };
}

export function tellSingle(board: SudokuBoard, clue: Clue, options: Bits[], mark: Mark, budget: Budget): Words {
  const say = wordsFor(board);
  const place = clue.cells.indexOf(mark.cell);
  const leftBy = (some: Bits[]) => glance(clue, some, budget)?.[place] as Bits;
  const left = leftBy(options);
  const premises = premisesOf(clue, options, (fewer) => leftBy(fewer) === left);
  const known = knownIn(clue, premises);
  const others = left - only(mark.index);
  const seen = board.geometry.peers[mark.cell].filter((peer) => has(others, board.placed[peer]));
  const seesAll = new Set(seen.map((peer) => board.placed[peer])).size === sizeOf(others);
  const reason = seesAll ? `it sees ${say.values(others)}` : `it cannot be ${say.values(others, 'or')}`;
  const choice = isSingle(left) ? '' : `; ${reason}, which leaves ${mark.index}`;
  const lookAt = seesAll ? seen.map((cell) => ({ cell, index: board.placed[cell] })) : marksAt([mark.cell], 0);
  return {
    text: argument(board, clue, known, `${tellOptions(board, [[mark.cell, left]])}${choice}`, []),
    because: [...marksOf(board, known), ...lookAt],
    context: clue.cells,
  };
}

export function tellPointing(board: SudokuBoard, clue: Clue, holders: Mark[], budget: Budget): Words {
  const say = wordsFor(board);
  const [{ index }] = holders;
  const cells = holders.map(({ cell }) => cell);
  const holds = (options: Bits[]) => !fill(clue, lacking(clue, options, cells, index), budget);
  const premises = premisesOf(clue, optionsIn(board, clue.cells), holds);
  const known = knownIn(clue, premises);
  const result = `${say.oneHolds(cells, index)}: ${say.removal(board.seenByAll(cells, index))}`;
  return {
    text: argument(board, clue, known, result),
    because: [...holders, ...marksOf(board, known)],
    context: clue.cells,
  };
}
