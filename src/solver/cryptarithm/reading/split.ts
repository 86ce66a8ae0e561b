import { type BatchEntry, batchLines, requireBatchSize, type Splitter } from '../../core/batch.ts';
import type { Budget } from '../../core/budget.ts';
import { AmbiguousPuzzleError } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
import { type Cut, Cutter } from './cutter.ts';
import type { CryptarithmRules } from './pass.ts';

/** So many puzzles wait for a rule that may stand under them. One that comes later is an error, and not obeyed by half. */
const MAX_WAITING = 16_000;

export class CryptarithmSplitter implements Splitter {
  private readonly cutter: Cutter;
  private readonly cuts: Cut[] = [];
  private number = 0;
  /** The latest line, which waits to see the next. */
  private latest?: Line;

  constructor(rules: CryptarithmRules, budget?: Budget) {
    this.cutter = new Cutter(rules, budget);
  }

  add(lines: string[]): BatchEntry[] {
    for (const text of lines) this.addLine(text);
    return this.cuts.length < MAX_WAITING ? [] : this.release();
  }

  pause(): BatchEntry[] {
    this.addLine();
    return this.release();
  }

  end(): BatchEntry[] {
    return requireSure(this.rest());
  }

  /** With no text, only the line before is cut. Returns how many puzzles wait. */
  addLine(text?: string): number {
    for (const cut of this.latest ? this.cutter.add(this.latest, text) : []) this.cuts.push(cut);
    this.latest = text === undefined ? undefined : { number: ++this.number, text };
    return this.cuts.length;
  }

  /** Every cut that is left, doubtful or not. */
  rest(): Cut[] {
    this.addLine();
    return this.cuts.splice(0).concat(this.cutter.end());
  }

  private release(): BatchEntry[] {
    if (this.cutter.mayAmend(this.latest?.text ?? '')) return [];
    this.cutter.release();
    return requireSure(this.cuts.splice(0));
  }
}

/** Every cut of a text, doubtful or not. */
export function cutsOf(text: string, rules: CryptarithmRules, budget?: Budget): Cut[] {
  const splitter = new CryptarithmSplitter(rules, budget);
  for (const line of batchLines(text)) {
    budget?.spend(2 + (line.text.length >> 3));
    requireBatchSize(splitter.addLine(line.text) || 1);
  }
  return splitter.rest();
}

/** Asks how to cut a text, if any of these cuts is in doubt. */
export function requireSure(cuts: Cut[]): Cut[] {
  const { doubt, line = 1 } = cuts.find((cut) => cut.doubt) ?? {};
  if (!doubt) return cuts;
  const lists = [cuts.map(({ text }) => text), cuts.flatMap((cut) => cut.doubt?.otherwise ?? [cut.text])];
  const readings = lists.map((puzzles, index) => ({ message: doubt.meanings[index], body: { puzzles } }));
  throw new AmbiguousPuzzleError(
    'This text can be cut into puzzles in two ways. Send the one that you mean.',
    readings,
    { line },
  );
}

export function splitCryptarithms(text: string, rules: CryptarithmRules, budget: Budget): BatchEntry[] {
  const cuts = cutsOf(text, rules, budget);
  requireBatchSize(cuts.length);
  return requireSure(cuts);
}
