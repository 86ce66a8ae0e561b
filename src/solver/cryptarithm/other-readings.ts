import { type Budget, OUT_OF_TIME } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import type { Warning } from '../core/schema.ts';
import { searchWithin } from '../core/search.ts';
import { linearTerms } from './engines/linear/terms.ts';
import { isWorking } from './layout.ts';
import { searchPuzzle } from './plan.ts';
import { type Cryptarithm, type CryptarithmRules, readCryptarithm, withRules } from './read.ts';

/** About a millisecond, for all the readings together. */
const WORK = 100_000;
/** A search that is soon given up gains little from a better order of letters. */
const PLANNING_WORK = 500;
/** How many times longer a unit of work takes on a non-linear puzzle. */
const NONLINEAR_SLOWDOWN = 3;
const WORK_TO_READ_A_CHARACTER = 30;

/** An `x` between two words or before one, or at the end of a row. */
const TOUCHING_X = /(?<=[\p{L}\d?□■] *)x(?= *[\p{L}\d?□■])|(?<=\n[ \t]*)x|x(?= *\r?\n)/giu;

const BLANK_LINE = /\n\s*\n/;

interface NearReading {
  /** Finishes the sentence "There is one …". */
  advice: string;
  rules?: CryptarithmRules;
  /** Present if the text must be read afresh. */
  text?: string;
}

/** For a puzzle with no solution: a warning that names each near reading that has one. */
export function otherReading(
  text: string,
  rules: CryptarithmRules,
  read: Cryptarithm,
  budget: Budget,
): Warning | undefined {
  const readingWork = WORK_TO_READ_A_CHARACTER * text.length;
  if (readingWork > WORK) return undefined;
  const hasSolution = (near: NearReading, share: number) => {
    budget.spend(near.text ? readingWork : 100);
    const changed = Object.assign({}, rules, near.rules);
    const { puzzle, domains, reason } = near.text ? readCryptarithm(near.text, changed) : withRules(read, changed);
    if (reason) return false;
    const isSlow = !isWorking(puzzle.layout) && puzzle.comparisons.some((one) => !linearTerms(one, puzzle.base));
    const findOne = () => searchWithin(budget, 1, (search) => searchPuzzle(puzzle, domains, search, PLANNING_WORK)) > 0;
    return isSlow ? budget.attempt(Math.ceil(share / NONLINEAR_SLOWDOWN), findOne) : findOne();
  };

  const end = budget.work + WORK;
  const found = nearReadings(text, rules, read).filter((near) => {
    // Each may spend half of what is left, so that one long search does not hide the readings after it.
    const share = (end - budget.work) >> 1;
    try {
      return share > 0 && budget.attempt(share, () => hasSolution(near, share));
    } catch (signal) {
      if (signal === OUT_OF_TIME || signal instanceof PuzzleError) return false;
      throw signal;
    }
  });
  if (found.length === 0) return undefined;
  const message = `As read, the puzzle has no solution. It has one ${found.map(({ advice }) => advice).join(', or ')}.`;
  return { code: 'other_reading', message };
}

/** The likeliest and cheapest come first. Those that would change nothing are left out. */
function nearReadings(text: string, rules: CryptarithmRules, { puzzle, speller, notes }: Cryptarithm): NearReading[] {
  const readings: NearReading[] = [];
  const option = (change: CryptarithmRules, rereads = false) => {
    const [[name, value]] = Object.entries(change);
    readings.push({
      advice: `with ${name}: ${JSON.stringify(value)}`,
      rules: change,
      text: rereads ? text : undefined,
    });
  };
  const { letters, comparisons, layout } = puzzle;

  if (rules.layout !== 'long' && !layout && comparisons.length > 1) option({ layout: 'long' }, true);
  const x = letters.find((letter) => letter === 'x' || letter === 'X');
  if (x) {
    const matches = [...text.matchAll(TOUCHING_X)];
    const lowerCase = matches.filter(([letter]) => letter === 'x');
    for (const { 0: letter, index } of (lowerCase.length > 0 ? lowerCase : matches).slice(0, 2)) {
      const word =
        text.slice(0, index).match(/[\p{L}\d]{0,20}$/u) + letter + text.slice(index + 1).match(/^[\p{L}\d]{0,20}/u);
      const advice = `if the ${letter}${word === letter ? '' : ` in ${word}`} is the times sign (write × for it)`;
      readings.push({ advice, text: `${text.slice(0, index)}×${text.slice(index + 1)}` });
    }
  }
  const blank = x ?? (letters.length === 1 && /\p{L}/u.test(letters[0]) ? letters[0] : undefined);
  if (blank) option({ blank: speller.blanks + blank }, true);
  if (/\p{L}/u.test(speller.blanks)) readings.push({ advice: 'without blank', rules: { blank: '' }, text });
  if (layout && text.includes('*')) {
    readings.push({ advice: 'if each * is the times sign (write × for it)', text: text.replaceAll('*', '×') });
    readings.push({ advice: 'if each * is a digit (write ? for it)', text: text.replaceAll('*', '?') });
  }
  const stop = /[\p{L}\d]([?.])\s*$/u.exec(text)?.[1];
  if (stop && (stop === '?' || layout)) {
    readings.push({ advice: `without the last ${stop}, which is read as a digit`, text: text.trimEnd().slice(0, -1) });
  }
  if (notes?.ignoredLines && BLANK_LINE.test(text)) {
    const advice = 'if what was skipped as a heading is part of it (take out the blank line)';
    readings.push({ advice, text: text.split(BLANK_LINE).join('\n') });
  }
  if (layout?.operation === 'multiplication' && layout.rows.length > 1) {
    const advice =
      'if the partial products start from the left digit of the multiplier (put them in the opposite order)';
    const reversed = withPartialProductsReversed(text, layout.rows.length);
    if (reversed) readings.push({ advice, text: reversed });
  }

  if (!rules.leadingZeros) {
    const hasLoneLetter = speller.words.some((word) => word.length === 1 && word[0] >= 0);
    if (hasLoneLetter && !rules.singleLetterZero) option({ singleLetterZero: true });
    // In working, this also changes which digits the rows may belong to.
    option({ leadingZeros: true }, isWorking(layout));
  }
  if (!rules.caseSensitive && /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text)) option({ caseSensitive: true }, true);
  if (rules.distinct !== false) option({ distinct: false });
  return readings;
}

/** They are the rows above the last. Undefined if the working is on one line. */
function withPartialProductsReversed(text: string, count: number): string | undefined {
  const lines = text.split('\n');
  const rows = lines.flatMap((line, index) => (/[\p{L}\d?□■*.]/u.test(line) ? [index] : []));
  if (rows.length < count + 3) return undefined;
  const partial = rows.slice(-count - 1, -1);
  return lines
    .map((line, index) => (partial.includes(index) ? lines[partial[count - 1 - partial.indexOf(index)]] : line))
    .join('\n');
}
