import { type BatchEntry, requireBatchSize } from '../../core/batch.ts';
import type { Budget } from '../../core/budget.ts';
import { PuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Line } from '../../core/text.ts';
import type { ReadingRules } from './forms.ts';
import { everyLine, isComment } from './lines.ts';
import { scan } from './marks.ts';
import { isRule } from './signed-rows.ts';
import { readWrapped } from './wrappers.ts';

/** A comparison with something on its left, which no row of a layout has but the head of `N : N = N`. */
const COMPARISON = /[^\s=<>!≤≥≠_+-][ \t]*[=<>!≤≥≠]/;
const ROW_WITH_EQUALS = /^[^=]*[^\s=][ \t]*=[ \t]*$|^[^=:]*:[^=]*=[^=]*$|={3}/;
const WORK_TO_READ_A_CHARACTER = 50;

/**
 * Cuts a text into puzzles as its lines arrive. A line with a comparison is a puzzle by itself. The lines between such
 * lines are one puzzle if they read as one, and otherwise each paragraph of them is, if it does or has a rule.
 */
export class Splitter {
  private readonly rules: ReadingRules;
  private readonly budget?: Budget;
  private held: Line[] = [];
  /** Where each paragraph of the held lines starts. */
  private starts = [0];
  /** The comments among the held lines, by number. */
  private readonly comments = new Map<number, string>();

  constructor(rules: ReadingRules, budget?: Budget) {
    this.rules = rules;
    this.budget = budget;
  }

  get isHolding(): boolean {
    return this.held.length > 0;
  }

  /** Returns the puzzles that a line completes. */
  add(line: Line): BatchEntry[] {
    if (isComment(line.text, this.rules.blanks)) {
      if (this.isHolding && this.comments.size < LIMITS.batchPuzzles) this.comments.set(line.number, line.text);
    } else if (line.text.trim() === '') {
      if (this.held.length > this.starts[this.starts.length - 1]) this.starts.push(this.held.length);
    } else if (this.isWhole(line.text)) {
      return this.isHolding ? [...this.end(), alone(line)] : [alone(line)];
    } else {
      requireBatchSize(this.held.push(line));
    }
    return [];
  }

  /** Returns the puzzles in the lines that it holds. */
  end(): BatchEntry[] {
    const entries = this.cut(this.held, this.starts);
    this.held = [];
    this.starts = [0];
    this.comments.clear();
    return entries;
  }

  private cut(held: Line[], starts: number[]): BatchEntry[] {
    const paragraphs = starts
      .map((start, index) => held.slice(start, starts[index + 1]))
      .filter(({ length }) => length > 0);
    if (paragraphs.length > 1 && this.reads(held)) {
      const whole = this.together(held);
      // What is skipped as a heading must not be a puzzle that has no rule.
      if (!paragraphs.slice(0, -1).some((lines) => lines.length > 4 && this.reads(lines))) return [whole];
    }
    const entries: BatchEntry[] = [];
    for (let index = 0; index < paragraphs.length; index++) {
      const lines = paragraphs[index];
      const titled = lines.concat(paragraphs[index + 1] ?? []);
      if (this.isInRows(lines)) {
        entries.push(this.together(lines));
      } else if (titled.length > lines.length + 2 && this.reads(titled)) {
        entries.push(this.together(titled));
        index++;
      } else {
        for (const line of lines) entries.push(alone(line));
      }
    }
    return entries;
  }

  private together(lines: Line[]): BatchEntry {
    const texts: string[] = [];
    for (const { number, text } of lines) {
      while (lines[0].number + texts.length < number)
        texts.push(this.comments.get(lines[0].number + texts.length) ?? '');
      texts.push(text);
    }
    return { line: lines[0].number, text: texts.join('\n') };
  }

  private isWhole(text: string): boolean {
    if (text.length > LIMITS.cryptarithmLength) return true;
    return COMPARISON.test(text) && !(ROW_WITH_EQUALS.test(text) && (this.isHolding || text.includes(':')));
  }

  private isInRows(lines: Line[]): boolean {
    if (lines.length < 2) return false;
    const isRuled = (line: Line) => isRule(scan(line, this.rules.blanks, 'row'));
    return this.reads(lines) || (lines.length > 2 && lines.slice(1, -1).some(isRuled));
  }

  private reads(lines: Line[]): boolean {
    const span = lines[lines.length - 1].number - lines[0].number;
    if (lines.reduce((length, { text }) => length + text.length, span) > LIMITS.cryptarithmLength) return false;
    const { text } = this.together(lines);
    this.budget?.spend(1000 + WORK_TO_READ_A_CHARACTER * text.length);
    try {
      return Boolean(readWrapped(text, this.rules));
    } catch (error) {
      if (error instanceof PuzzleError) return false;
      throw error;
    }
  }
}

const alone = ({ number, text }: Line): BatchEntry => ({ line: number, text });

export function splitCryptarithms(text: string, rules: ReadingRules, budget: Budget): BatchEntry[] {
  const splitter = new Splitter(rules, budget);
  const entries: BatchEntry[] = [];
  for (const line of everyLine(text)) {
    budget.spend(2 + (line.text.length >> 3));
    for (const entry of splitter.add(line)) requireBatchSize(entries.push(entry));
  }
  for (const entry of splitter.end()) entries.push(entry);
  requireBatchSize(entries.length);
  return entries;
}
