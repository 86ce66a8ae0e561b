import { PuzzleError } from '../../core/errors.ts';
import { type Line, tidy } from '../../core/text.ts';
import { type Reading, type ReadingRules, readForm } from './forms.ts';
import { contentLines } from './lines.ts';
import { scan } from './marks.ts';
import { isRule } from './signed-rows.ts';

const FENCE = /^\s*(```|~~~)[`~]*\s*([\w-]+\s*)?$/;
/** A sign at the edge of a line joins it to the next, blank line or not. */
const OPEN_START = /^\s*([-+−–—×*·/÷^%=<>≤≥≠;&)]|x\s)/i;
const OPEN_END = /[-+−–—×*·/÷^%=<>≤≥≠;&(]$|\sx$/i;
const EMPHASIS = /^\*.*\*$/;

/** Reads the puzzle that is left once Markdown fences, the prose round them and a heading are skipped. */
export function readWrapped(text: string, rules: ReadingRules): Reading {
  const all = contentLines(text, rules.blanks);
  const lines = all.length > 1 ? withoutFences(all) : all;
  if (lines.length === 0)
    throw new PuzzleError('empty_puzzle', 'There is no puzzle. Send one such as SEND+MORE=MONEY.');
  if (all.length === 1) return readForm(lines, rules);

  const [reading, used] = readUnderHeading(lines, tidy(text).split('\n'), rules);
  const isUsed = new Set(used);
  if (used.length < all.length) reading.ignoredLines = all.flatMap((line) => (isUsed.has(line) ? [] : [line.number]));
  return reading;
}

/** A line that compares things is never skipped: it may be a condition, or another puzzle. */
const compares = ({ text }: Line) => /[=<>≤≥≠]/.test(text) && /[\p{L}\d]/u.test(text);

function withoutFences(lines: Line[]): Line[] {
  const fences = lines.flatMap((line, index) => (FENCE.test(line.text) ? [index] : []));
  if (fences.length === 0) return lines;
  const outside = [...lines.slice(0, fences[0]), ...lines.slice(fences[1] + 1)];
  if (fences.length === 2 && !outside.some(compares)) return lines.slice(fences[0] + 1, fences[1]);
  return lines.filter((line) => !FENCE.test(line.text));
}

function readUnderHeading(lines: Line[], source: string[], rules: ReadingRules): [Reading, Line[]] {
  const hasBlankAbove = (line: Line, index: number) =>
    index > 0 && source.slice(lines[index - 1].number, line.number - 1).some((text) => text.trim() === '');
  const start = Math.max(0, lines.findLastIndex(hasBlankAbove));
  const [above, below] = [lines.slice(0, start), lines.slice(start)];
  const ruled = above.map((line) => isRule(scan(line, rules.blanks, 'row')));
  // A heading may be underlined, but a row between rules, or under one that has rows above it, is a calculation.
  const ruleAt = ruled.indexOf(true, 1);
  const isCalculation = above.some(compares) || (ruleAt > 0 && ruleAt < above.length - 1) || (ruleAt > 1 && !ruled[0]);
  if (start === 0 || isCalculation) return [readForm(lines, rules), lines];

  const isJoined =
    OPEN_START.test(below[0].text) ||
    (ruleAt < 0 && OPEN_END.test(above[start - 1].text.trim().replace(EMPHASIS, ''))) ||
    above.slice(1).some(({ text }) => text.trimStart().startsWith('+'));
  const whole = isJoined ? attempt(lines, rules) : undefined;
  if (whole && !(whole instanceof PuzzleError)) return [whole, lines];
  const alone = attempt(below, rules);
  if (!(alone instanceof PuzzleError) && !isBareResult(alone, below)) return [alone, below];
  const reading = whole ?? attempt(lines, rules);
  if (!(reading instanceof PuzzleError)) return [reading, lines];
  // An error in what may be the heading says less than one in the puzzle under it.
  throw alone instanceof PuzzleError && below.length > 2 && (reading.line ?? 0) < below[0].number ? alone : reading;
}

/** One word, a rule and another word are only the end of a sum. */
const isBareResult = ({ puzzle }: Reading, lines: Line[]) =>
  lines.length > 1 &&
  puzzle.comparisons.length === 1 &&
  puzzle.comparisons[0].left.length === 1 &&
  !lines.some(compares);

function attempt(lines: Line[], rules: ReadingRules): Reading | PuzzleError {
  try {
    return readForm(lines, rules);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
