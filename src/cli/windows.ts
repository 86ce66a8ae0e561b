import { setTimeout as sleep } from 'node:timers/promises';
import type { BatchEntry } from '../solver/core/batch.ts';
import { formatCount, PuzzleError } from '../solver/core/errors.ts';
import { isComment } from '../solver/core/text.ts';
import { MAX_BLOCK_LINES } from '../solver/read/batch/blocks.ts';
import { headingsIn } from '../solver/read/headings.ts';

// How a text is cut into puzzles depends on the lines round each one. So an endless text is cut through a window that
// slides over it, and only the puzzles away from the window's edges are taken.

const WINDOW = { lines: 16_000, characters: 8_000_000 };
const MARGIN = { lines: 2 * MAX_BLOCK_LINES, characters: 1_000_000 };
/** The top of a text says how all of it is written: as XML, under column names, or with titles. */
const HEAD_LINES = 4;
const MAX_HEAD_LENGTH = 10_000;
/** How long a puzzle that is plainly whole waits for the window to fill. */
const PATIENCE_MS = 150;

export interface Cutter {
  split(text: string): BatchEntry[];
  /** Whether a puzzle can be answered before it is known what follows it. */
  isWhole(text: string): boolean;
  warn(message: string): void;
}

export interface Window {
  entries: BatchEntry[];
  isLast: boolean;
}

type Placed = Required<BatchEntry>;

/** A block's heading is added to it as a last line, which starts with `#:`. */
const heightOf = ({ text }: BatchEntry) => (text.includes('\n') ? text.split(/\n(?!#:)/).length : 1);
const isTitle = (text: string) => (isComment(text) ? headingsIn(text).length > 0 : /\p{L}/u.test(text));
const lastLineOf = (entry: Placed) => entry.line + heightOf(entry) - 1;

class SlidingWindow {
  private readonly cutter: Cutter;
  private lines: string[] = [];
  private characters = 0;
  /** The lines that have slid out of it, of which the first few are kept. */
  private dropped = 0;
  private head: string[] = [];
  /** The last titles that have been passed, since a heading holds until the next. */
  private titles: string[] = [];
  /** The last line that has been dealt with. */
  private through = 0;
  private lastHeight?: number;
  private taken = 0;
  /** A lone number at the top of a long text is held back, as the number of its puzzles. */
  private count?: Placed;

  constructor(cutter: Cutter) {
    this.cutter = cutter;
  }

  get isFull(): boolean {
    return this.lines.length >= WINDOW.lines || this.characters >= WINDOW.characters;
  }

  add(line: string): void {
    this.lines.push(line);
    this.characters += line.length;
  }

  takeInner(): Placed[] {
    const edge = this.dropped + this.marginBefore(this.lines.length);
    const entries = this.take(this.cutOpen().filter(({ line }) => line <= edge));
    this.slideTo(Math.max(edge, this.through));
    return entries;
  }

  /** Those up to the last one that is whole, and as tall as the one before it. A first block needs a blank line too. */
  takeWhole(): Placed[] {
    const entries = this.cutOpen();
    const usualHeight = (entry: Placed) => (this.lines[lastLineOf(entry) - this.dropped] === '' ? heightOf(entry) : 1);
    const isSettled = (entry: Placed, index: number) =>
      heightOf(entry) === (index > 0 ? heightOf(entries[index - 1]) : (this.lastHeight ?? usualHeight(entry))) &&
      this.cutter.isWhole(entry.text);
    const nearEnd = Math.max(0, entries.length - MARGIN.lines);
    const settled = entries.findLastIndex((entry, index) => index >= nearEnd && isSettled(entry, index));
    const whole = this.take(entries.slice(0, settled + 1));
    this.slideTo(this.through);
    return whole;
  }

  takeRest(): Placed[] {
    const entries = this.take(this.through === 0 ? (this.cutter.split(this.lines.join('\n')) as Placed[]) : this.cut());
    const { count, taken } = this;
    if (count && Number(count.text) !== taken) {
      this.cutter.warn(`Line ${count.line} announces ${count.text.trim()} puzzles, and ${formatCount(taken)} follow.`);
    }
    return entries;
  }

  private cutOpen(): Placed[] {
    const entries = this.cut();
    if (this.through > 0 || !/^[1-9]\d{0,8} *$/.test(entries[0]?.text) || entries[1]?.text.length <= 12) return entries;
    this.count = entries[0];
    return entries.slice(1);
  }

  /** The puzzles that have not been taken. */
  private cut(): Placed[] {
    const head = this.dropped > 0 ? [...this.head, '', ...this.titles, ''] : [];
    const entries: Placed[] = [];
    try {
      for (const { text, line = 1 } of this.cutter.split([...head, ...this.lines].join('\n'))) {
        const entry = { text, line: line - head.length + this.dropped };
        if (line > head.length && lastLineOf(entry) > this.through) entries.push(entry);
      }
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === 'empty_puzzle')) throw error;
    }
    return entries;
  }

  private take(entries: Placed[]): Placed[] {
    const [first, last] = [entries[0], entries.at(-1)];
    if (!last) return entries;
    if (first.line <= this.through) {
      this.cutter.warn(
        `The puzzle at line ${first.line} was answered before all of it had come, and is answered again.`,
      );
    }
    for (const [index, { line }] of entries.entries()) {
      const above = index > 0 ? lastLineOf(entries[index - 1]) : this.through;
      const titles = this.lines.slice(above - this.dropped, line - 1 - this.dropped).filter(isTitle);
      if (titles.length > 0) this.titles = titles.slice(-HEAD_LINES);
    }
    this.taken += entries.length;
    this.through = lastLineOf(last);
    this.lastHeight = heightOf(last);
    return entries;
  }

  /** Where the margin starts that ends at an index of `lines`. */
  private marginBefore(end: number): number {
    let start = end;
    for (let characters = 0; start > 0 && end - start < MARGIN.lines; start--) {
      characters += this.lines[start - 1].length;
      if (characters > MARGIN.characters) break;
    }
    return start;
  }

  private slideTo(through: number): void {
    this.through = through;
    const start = this.marginBefore(through - this.dropped);
    if (this.dropped === 0) this.head = this.lines.slice(0, HEAD_LINES).map((line) => line.slice(0, MAX_HEAD_LENGTH));
    this.dropped += start;
    this.lines = this.lines.slice(start);
    this.characters = this.lines.reduce((sum, { length }) => sum + length, 0);
  }
}

/** Cuts lines into puzzles as they arrive, in bounded memory. */
export async function* windowsOf(
  source: AsyncIterator<string[]>,
  cutter: Cutter,
  mayPause: boolean,
): AsyncGenerator<Window> {
  const window = new SlidingWindow(cutter);
  let pause: Promise<undefined> | undefined;
  for (let next = source.next(); ; ) {
    let arrived: IteratorResult<string[]> | undefined;
    try {
      arrived = await (pause ? Promise.race([next, pause]) : next);
    } catch (error) {
      yield { entries: window.takeWhole(), isLast: false };
      throw error;
    }
    if (arrived?.done) break;
    if (!arrived) {
      pause = undefined;
      yield { entries: window.takeWhole(), isLast: false };
      continue;
    }
    for (const line of arrived.value) {
      if (window.isFull) {
        pause = undefined;
        yield { entries: window.takeInner(), isLast: false };
      }
      window.add(line);
    }
    if (mayPause) pause ??= sleep(PATIENCE_MS, undefined, { ref: false });
    next = source.next();
    // It may fail while a window is being answered, and is then heard of at the next turn.
    next.catch(() => {});
  }
  yield { entries: window.takeRest(), isLast: true };
}
