import { Budget, type BudgetOptions, finishes } from '../../core/budget.ts';
import { unlessRefused } from '../../core/errors.ts';
import type { SearchStatus } from '../../core/schema.ts';
import { resolveLimit } from '../../core/search.ts';
import { listed, plural } from '../../core/words.ts';
import { cureOf, refusal } from '../../generate/obstacle.ts';
import { type Lexicon, type Order, readOrders, type StatedOrder } from './order.ts';
import { puzzlesInRows } from './rows.ts';
import type { GeneratedCryptarithm, GeneratedCryptarithms } from './schema.ts';
import { puzzlesOfWords } from './sums.ts';
import { wordListFor } from './word-list.ts';

const DEFAULT_LISTED = 1000;
const DEFAULT_MADE = 10;
/** A sample is given up if one puzzle takes this much work, about two seconds'. The parts of a mix share it. */
const PATIENCE = 150_000_000;
/** The work allowed for each look at whether a changed order has a puzzle. */
const PROBE_WORK = 15_000_000;

export interface GenerateCryptarithmsOptions extends StatedOrder, BudgetOptions {
  /** Receives each puzzle as it is found, instead of the result's list. A list of words then has no default limit. */
  onPuzzle?: (puzzle: GeneratedCryptarithm) => void;
  /** Told how many of the words have been tried as the result or, in a sample, how many puzzles have been made. */
  onProgress?: (done: number, total: number) => void;
}

/** Lists the puzzles that some words make, or samples puzzles to order. Each has exactly one solution. */
export function generateCryptarithms(options: GenerateCryptarithmsOptions, lexicon: Lexicon): GeneratedCryptarithms {
  const { countOnly, onPuzzle, onProgress } = options;
  const budget = new Budget(options);
  const orders = readOrders(options);
  const isMix = options.difficulty === 'mixed';
  const isSample = orders[0].random !== undefined;
  const isEndless = options.words === undefined && !options.numberWords && !countOnly;
  const limit = options.limit ?? (isEndless ? DEFAULT_MADE : undefined);

  const puzzles: GeneratedCryptarithm[] = [];
  let [count, most] = [0, Infinity];
  let reason: string | undefined;
  let mayHaveMore = orders[0].working !== undefined;
  const hasTimedOut = !finishes(() => {
    const sources = orders.map((order) => open(order, lexicon, budget, isSample || isMix ? undefined : onProgress));
    most = resolveLimit(
      { limit, countOnly, onSolution: isMix ? undefined : onPuzzle },
      DEFAULT_LISTED,
      sources[0].size,
    );
    reason = sources[0].shortage;
    // The parts of a mix take turns, so that those that last make up for one that runs out.
    for (let source = sources.shift(); source && count < most; source = sources.shift()) {
      const { entries } = source;
      // A list has an end, so once it has given a puzzle it is searched for as long as there is time.
      const next =
        isSample && (isEndless || count === 0)
          ? budget.attempt(PATIENCE / orders.length, () => entries.next())
          : entries.next();
      mayHaveMore ||= !next;
      if (!next || next.done) continue;
      sources.push(source);
      count++;
      if (!countOnly) onPuzzle && !isMix ? onPuzzle(next.value) : puzzles.push(next.value);
      if (isSample && limit) onProgress?.(count, limit);
    }
  });
  const status: SearchStatus = hasTimedOut ? 'timeout' : count === most ? 'limit' : 'complete';

  // That a list makes no puzzle is an answer, but a sample was an order.
  if (isSample && (count === 0 || (status === 'complete' && mayHaveMore))) {
    const wishes = wishesOf(options).flat().map(spellerOf(options));
    const wanted = `cryptarithm${wishes.length > 0 ? ` with ${listed(wishes)}` : ''}`;
    if (count > 0)
      throw refusal(
        `further ${wanted}`,
        ` after ${plural(count, 'puzzle')}`,
        `Set limit=${count}, or ask for less`,
        false,
      );
    throw refusal(wanted, '', reason ?? cureFor(options, lexicon, budget), hasTimedOut);
  }
  const isNarrowed = orders[0].band || options.phrase || options.key || options.numberWords;
  if (count === 0 && !hasTimedOut && isNarrowed) reason ??= cureFor(options, lexicon, budget);
  if (isMix) puzzles.sort((a, b) => Number(a.rating) - Number(b.rating));
  if (onPuzzle) for (const puzzle of puzzles.splice(0)) onPuzzle(puzzle);
  return { status, count, ...(reason && { reason: `${reason}.` }), puzzles };
}

/** Starts the search for one order. `size` bounds the characters of an entry. */
function open(order: Order, lexicon: Lexicon, budget: Budget, onProgress?: GenerateCryptarithmsOptions['onProgress']) {
  const { phrase, digits = 7, operandCount = 2 } = order;
  const list = order.working ? undefined : wordListFor(order, lexicon, budget);
  const entries = list ? puzzlesOfWords(list, order, budget, onProgress) : puzzlesInRows(order, lexicon, budget);
  const longest = list?.words.reduce((most, { letters }) => Math.max(most, letters.length), 0) ?? digits ** 2;
  return { entries, size: longest * (operandCount + 1) + (phrase?.length ?? 0), shortage: list?.shortage };
}

type Name = keyof StatedOrder;

/** What may stand in the way of an order. The options of one wish go together. */
const WISHES: Name[][] = [
  ['difficulty', 'minRating', 'maxRating'],
  ['phrase'],
  ['key'],
  ['result'],
  ['operator', 'working'],
  ['operandCount'],
  ['digits'],
  ['base'],
  ['numberWords'],
  ['words'],
];

const wishesOf = (stated: StatedOrder) =>
  WISHES.map((names) => names.filter((name) => stated[name])).filter((names) => names.length > 0);

/** A caller's own text is not repeated. */
function spellerOf(stated: StatedOrder): (name: Name) => string {
  const isText = (name: Name) => name === 'phrase' || name === 'key' || name === 'result';
  return (name) => (name === 'words' ? 'those words' : isText(name) ? `that ${name}` : `${name}=${stated[name]}`);
}

/** Finds, by trying, what would give an order a puzzle. */
function cureFor(stated: StatedOrder, lexicon: Lexicon, budget: Budget): string {
  const isMetWith = (change: StatedOrder) =>
    !!unlessRefused(() => {
      const { entries } = open(readOrders({ ...stated, ...change })[0], lexicon, budget);
      return budget.attempt(PROBE_WORK, () => !entries.next().done);
    });
  const isMetWithout = (wish: Name[]) => isMetWith(Object.fromEntries(wish.map((name) => [name, undefined])));
  let cure = cureOf(wishesOf(stated), spellerOf(stated), isMetWithout) ?? 'Ask for less';
  finishes(() => {
    const operandCount = (stated.operandCount ?? 2) + 1;
    if (isMetWith({ operandCount })) cure += `, or set operandCount=${operandCount}`;
    if (!stated.allowRepeats && isMetWith({ allowRepeats: true })) cure += ', or set allowRepeats=true';
  });
  return cure;
}
