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
import { blanksOf, type CryptarithmRules, Pass } from './pass.ts';
import { restate } from './restate.ts';
import { Speller } from './speller.ts';
import { obeyNotes } from './statements.ts';
import { misfit, positionOf, type Token, type TokenLine, tokenize, tokensOf } from './tokens.ts';

export interface Parse {
  puzzle: Puzzle;
  /** Knows where each word stands in the text. */
  speller: Speller;
  /** The lines of the puzzle, with nothing else on them. */
  lines: Line[];
  ignoredLines?: number[];
  pass: Pass;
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

/** Bounds the characters that all passes read together, which keeps reading linear. */
const MAX_TRIED_CHARACTERS = 500_000;
const MAX_PASSES = 200;

/** Equations of words and constants, each with one `=`. The first has an operator, and a word that is not all X. */
function equationsIn(letters: string): string {
  const operand = `(?:[${letters}]+|'\\d+')`;
  const step = `(?: ?[-+*/] ?${operand})`;
  const right = ` ?= ?${operand}${step}*`;
  return `(?![xX]+\\b)[${letters}]+${step}+${right}(?: ?(?:;|&&) ?${operand}${step}*${right})*`;
}

/** In one case they raise no doubt, unless small letters and a dash may be a caption. Most puzzles are so. */
const PLAIN = new RegExp(`^(?:${equationsIn('A-Z')}|(?![^=+]* - )${equationsIn('a-z')})\\n?$`);

/** Reads a text in every way that it allows. One puzzle is the answer, and several are a question. */
export function readText(text: string, rules: CryptarithmRules, budget?: Budget): Parse {
  if (!budget && !rules.blank && rules.layout !== 'long' && PLAIN.test(text)) return readPlain(text, rules);
  const { lines, comments } = tokenize(text, blanksOf(rules), budget);
  if (lines.length === 0)
    throw new PuzzleError('empty_puzzle', 'There is no puzzle. Send one such as SEND+MORE=MONEY.');
  const readings: Parse[] = [];
  let furthest: PuzzleError | undefined;
  let passes = 0;
  for (let plan: number[] | undefined = []; plan; ) {
    const pass: Pass = new Pass(rules, plan);
    budget?.spend(20 * text.length);
    try {
      readings.push(readOneWay(text, lines, comments, pass));
    } catch (error) {
      if (!(error instanceof PuzzleError) || error.code === 'too_large') throw error;
      // A line that may be a note is not blamed for a fault on another line.
      const mayBeNote = pass.doubts.some(({ at, chosen }) => chosen > 0 && at.line.number === error.line);
      if (!furthest || (isFurther(error, furthest) && (!mayBeNote || error.line === furthest.line))) furthest = error;
    }
    plan = pass.nextPlan();
    if (plan && (++passes > MAX_PASSES || passes * text.length > MAX_TRIED_CHARACTERS)) {
      throw misfit(pass.doubts[0].at, 'This text can be read in too many ways. Send the puzzle with no notes.');
    }
  }
  if (readings.length === 0) throw furthest;
  return readings.length === 1 ? readings[0] : onlyReading(readings);
}

function readPlain(text: string, rules: CryptarithmRules): Parse {
  const line = { number: 1, text: text.trimEnd() };
  const pass = new Pass(rules, []);
  const speller = new Speller(pass);
  const tokens = tokensOf(line, '');
  const puzzle = {
    base: speller.base,
    letters: speller.alphabet.letters,
    comparisons: new Parser(tokens, speller).system(),
  };
  return { puzzle, speller, lines: [line], ignoredLines: undefined, pass, tokens };
}

const isFurther = (a: PuzzleError, b: PuzzleError) =>
  ((a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)) > 0;

function readOneWay(text: string, all: TokenLine[], comments: Line[], pass: Pass): Parse {
  const { rows, notes } = all.length > 1 ? frame(all, pass) : { rows: all, notes: [] };
  const said = comments.concat(notes);
  const lines = withoutAsides(rows, said, pass);
  const [at] = lines[0].tokens;
  if (said.length > 0) obeyNotes(said, at, pass);
  const forms = lines.length > 1 ? FORMS.filter(({ mayBe }) => mayBe(lines)) : [];
  const read = forms.length > 0 ? forms[pass.choose(at, ...forms.map(({ meaning }) => meaning))].read : readAlong;
  const ignoredLines = notes.length > 0 ? notes.map(({ number }) => number) : undefined;

  const spell = (): Parse => {
    const speller = new Speller(pass);
    const found: Partial<Puzzle> & Pick<Parse, 'tokens'> = read(lines, speller, pass);
    const { layout, placements, comparisons = layout?.operation === 'columns' ? equationsOf(layout.rows) : [] } = found;
    const puzzle = { base: speller.base, letters: speller.alphabet.letters, comparisons, layout, placements };
    return { puzzle, speller, lines, ignoredLines, pass, tokens: found.tokens };
  };
  const reading = spell();
  return doubtLetters(text, reading.speller, pass, isWorking(reading.puzzle.layout)) ? spell() : reading;
}

/** Merges equal readings. If several are left, it asks, and names each by the choices that not all of them share. */
function onlyReading(readings: Parse[]): Parse {
  const different = new Map<string, { body: Record<string, unknown>; meanings: string[] }>();
  for (const { puzzle, speller, pass, tokens } of readings) {
    const body = restate(puzzle, speller, pass, tokens);
    const key = JSON.stringify(body);
    if (!different.has(key))
      different.set(key, { body, meanings: pass.doubts.map(({ meanings, chosen }) => meanings[chosen]) });
  }
  if (different.size === 1) return readings[0];
  const offers = [...different.values()];
  const isTelling = (meaning: string) => !offers.every(({ meanings }) => meanings.includes(meaning));
  const doubt = readings[0].pass.doubts.find(({ meanings, chosen }) => isTelling(meanings[chosen]));
  throw new AmbiguousPuzzleError(
    `This text can be read as ${offers.length} different puzzles. Send the one that you mean.`,
    offers.map(({ body, meanings }) => ({ message: meanings.filter(isTelling).join(' '), body })),
    doubt && positionOf(doubt.at),
  );
}
