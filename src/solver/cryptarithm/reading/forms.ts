import type { Budget } from '../../core/budget.ts';
import { AmbiguousPuzzleError, PuzzleError } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
import { equationsOf } from '../equations.ts';
import { isWorking } from '../layout.ts';
import type { Puzzle } from '../puzzle.ts';
import { readAlong } from './along.ts';
import { withoutAsides } from './asides.ts';
import { readColumns } from './columns.ts';
import { isHead, readDivision } from './division.ts';
import { Parser } from './equation.ts';
import { doubtLetters } from './letters.ts';
import { frame } from './notes.ts';
import { restate } from './restate.ts';
import { Speller } from './speller.ts';
import { obeyNotes } from './statements.ts';
import { misfit, positionOf, type Token, type TokenLine, tokenize, tokensOf } from './tokens.ts';
import { blanksOf, type CryptarithmRules, Trial } from './trial.ts';

export interface Reading {
  puzzle: Puzzle;
  /** Knows where each word stands in the text. */
  speller: Speller;
  /** The lines of the puzzle, with nothing else on them. */
  lines: Line[];
  ignoredLines?: number[];
  trial: Trial;
  /** Present if the puzzle is written along a line. */
  tokens?: Token[];
}

const isRuled = ({ isRule, text }: TokenLine) => isRule && !/^\s*(-|==?)\s*$/.test(text);
const hasEquals = (line: TokenLine) => /[=≠<≤>≥]/.test(line.shape);

/** `mayBe` only spares a form the texts that plainly are not its own. */
const FORMS = [
  { read: readDivision, meaning: 'It is long working.', mayBe: (lines: TokenLine[]) => lines.some(isHead) },
  {
    read: readColumns,
    meaning: 'It is set out in columns.',
    mayBe: (lines: TokenLine[]) =>
      !lines.some(isHead) && (lines.some(({ isRule }) => isRule) || (lines.length > 2 && !lines.some(hasEquals))),
  },
  {
    read: readAlong,
    meaning: 'It is an equation.',
    mayBe: (lines: TokenLine[]) => !lines.some(isRuled) && lines.some(hasEquals),
  },
];

/** Bounds the characters that all trials read together, which keeps reading linear. */
const MAX_TRIED_CHARACTERS = 500_000;
const MAX_TRIALS = 200;

/** Words of one case that are added up raise no doubt, unless they are all X. Most puzzles are so, and take microseconds. */
export const isPlainSum = (text: string): boolean =>
  /^(?:[A-WYZ][A-Z]*(?: ?\+ ?[A-Z]+)+ ?= ?[A-Z]+|[a-wyz][a-z]*(?: ?\+ ?[a-z]+)+ ?= ?[a-z]+)\n?$/.test(text);

/** Reads a text in every way that it allows. One puzzle is the answer, and several are a question. */
export function readText(text: string, rules: CryptarithmRules, budget?: Budget): Reading {
  if (isPlainSum(text) && !budget) return readPlainSum(text, rules);
  const { lines, comments } = tokenize(text, blanksOf(rules), budget);
  if (lines.length === 0)
    throw new PuzzleError('empty_puzzle', 'There is no puzzle. Send one such as SEND+MORE=MONEY.');
  const readings: Reading[] = [];
  let furthest: PuzzleError | undefined;
  let trials = 0;
  for (let plan: number[] | undefined = []; plan; ) {
    const trial: Trial = new Trial(rules, plan);
    budget?.spend(20 * text.length);
    try {
      readings.push(readOneWay(text, lines, comments, trial));
    } catch (error) {
      if (!(error instanceof PuzzleError) || error.code === 'too_large') throw error;
      // A line that may be a note is not blamed for a fault on another line.
      const mayBeNote = trial.doubts.some(({ at, chosen }) => chosen > 0 && at.line.number === error.line);
      if (!furthest || (isFurther(error, furthest) && (!mayBeNote || error.line === furthest.line))) furthest = error;
    }
    plan = trial.nextPlan();
    if (plan && (++trials > MAX_TRIALS || trials * text.length > MAX_TRIED_CHARACTERS)) {
      throw misfit(trial.doubts[0].at, 'This text can be read in too many ways. Send the puzzle with no notes.');
    }
  }
  if (readings.length === 0) throw furthest;
  return readings.length === 1 ? readings[0] : onlyReading(readings);
}

function readPlainSum(text: string, rules: CryptarithmRules): Reading {
  const line = { number: 1, text: text.trimEnd() };
  const trial = new Trial(rules, []);
  const speller = new Speller(trial);
  const tokens = tokensOf(line, '');
  const puzzle = {
    base: speller.base,
    letters: speller.alphabet.letters,
    comparisons: new Parser(tokens, speller).system(),
  };
  return { puzzle, speller, lines: [line], ignoredLines: undefined, trial, tokens };
}

const isFurther = (a: PuzzleError, b: PuzzleError) =>
  ((a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)) > 0;

function readOneWay(text: string, all: TokenLine[], comments: Line[], trial: Trial): Reading {
  const { rows, notes } = all.length > 1 ? frame(all, trial) : { rows: all, notes: [] };
  const said = comments.concat(notes).map((line) => line.text);
  const lines = withoutAsides(rows, said, trial);
  const [at] = lines[0].tokens;
  if (said.length > 0) obeyNotes(said, at, trial);
  const forms = lines.length > 1 ? FORMS.filter(({ mayBe }) => mayBe(lines)) : [];
  const read = forms.length > 0 ? forms[trial.choose(at, ...forms.map(({ meaning }) => meaning))].read : readAlong;
  const ignoredLines = notes.length > 0 ? notes.map(({ number }) => number) : undefined;

  const spell = (): Reading => {
    const speller = new Speller(trial);
    const found = read(lines, speller, trial);
    const { base, alphabet } = speller;
    const { letters } = alphabet;
    const puzzle: Puzzle =
      'layout' in found
        ? { base, letters, comparisons: equationsOf(found.layout), layout: found.layout, placements: found.placements }
        : { base, letters, comparisons: found.comparisons };
    return { puzzle, speller, lines, ignoredLines, trial, tokens: 'tokens' in found ? found.tokens : undefined };
  };
  const reading = spell();
  return doubtLetters(text, reading.speller, trial, isWorking(reading.puzzle.layout)) ? spell() : reading;
}

/** Merges equal readings. If several are left, it asks, and names each by the choices that not all of them share. */
function onlyReading(readings: Reading[]): Reading {
  const different = new Map<string, { body: Record<string, unknown>; meanings: string[] }>();
  for (const { puzzle, speller, trial, tokens } of readings) {
    const body = restate(puzzle, speller, trial, tokens);
    const key = JSON.stringify(body);
    if (!different.has(key))
      different.set(key, { body, meanings: trial.doubts.map(({ meanings, chosen }) => meanings[chosen]) });
  }
  if (different.size === 1) return readings[0];
  const offers = [...different.values()];
  const isTelling = (meaning: string) => !offers.every(({ meanings }) => meanings.includes(meaning));
  const doubt = readings[0].trial.doubts.find(({ meanings, chosen }) => isTelling(meanings[chosen]));
  throw new AmbiguousPuzzleError(
    `This text can be read as ${offers.length} different puzzles. Send the one that you mean.`,
    offers.map(({ body, meanings }) => ({ message: meanings.filter(isTelling).join(' '), body })),
    doubt && positionOf(doubt.at),
  );
}
