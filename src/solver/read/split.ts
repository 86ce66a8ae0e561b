// How a text is cut depends on the lines round each puzzle. So a long one is cut a part at a time. Each part repeats the
// end of the one before, and is told what the lines above it said.

import {
  type BatchEntry,
  type ByteLines,
  batchLines,
  countOf,
  decodeLines,
  type Piece,
  type Placed,
  requireBatchSize,
  type Splitter,
} from '../core/batch.ts';
import { Budget } from '../core/budget.ts';
import { formatCount, PuzzleError, unlessRefused } from '../core/errors.ts';
import type { Layout } from '../model/sheet.ts';
import { sudoku } from '../sudoku/kind.ts';
import { MAX_BLOCK_LINES, PENCIL_ROW } from './batch/blocks.ts';
import { type Above, aboveAt, type Cutting, cutGrids, type Findings } from './batch/cut.ts';
import { LINE_WORK, withinBudget } from './bounds.ts';
import { isPlain } from './plain-list.ts';
import { readSheets } from './read.ts';
import type { ReadOptions } from './schema.ts';

const PART_LINES = 14_400;
const PART_LENGTH = 8_000_000;
/** No line further off than this changes a puzzle, but for what `Above` carries. */
const MARGIN = 2 * MAX_BLOCK_LINES;
/** Among so many plain lines, a part can end with no doubt. */
export const PLAIN_STRETCH = 3 * MARGIN;
/** No row of a larger grid reads as a grid of this side. */
const MIN_WHOLE_SIDE = 9;

const PLAIN_LIST = /^(?:[\d.]{81}\r?\n){9}/m;

/** A block's heading is added to it as a last line, which starts with `#:`. */
const heightOf = ({ text }: BatchEntry) => (text.includes('\n') ? text.split(/\n(?!#:)/).length : 1);

export class GridSplitter implements Splitter {
  private chosen?: Cutting;
  private held: string[] = [];
  private length = 0;
  /** How many lines came before those that are held, and what they said. */
  private dropped = 0;
  private above?: Above;
  /** How many plain lines there are in a row, up to the latest. */
  private plain = 0;
  private last: Placed = { line: 0, text: '' };
  private taken = 0;
  /** How many lines were held when they were last seen to end in an open stack, or 0. */
  private stacked = 0;
  private count?: Findings['count'];

  /**
   * With `warn`, the text may be endless, so no more than a part is held. Without, a part ends only among plain lines,
   * and the puzzles are just those of the whole text.
   */
  constructor(
    private readonly cuttingFor: (top: string) => Cutting,
    private readonly warn?: (message: string) => void,
  ) {}

  add(lines: Iterable<string>): Placed[] {
    let entries: Placed[] = [];
    for (const line of lines) {
      const count = this.held.push(line);
      this.length += line.length;
      this.plain = isPlain(line) ? this.plain + 1 : 0;
      const isFull = (count >= PART_LINES && count >= 2 * this.stacked) || this.length >= PART_LENGTH;
      const mayEnd = this.warn !== undefined || this.plain >= PLAIN_STRETCH;
      if ((isFull && mayEnd) || (this.plain === PLAIN_STRETCH && count > PLAIN_STRETCH)) {
        entries = entries.concat(this.takePart());
      }
    }
    return entries;
  }

  /** In the midst of a plain list no line has a say in another, so only those at its two ends are looked at. */
  addList(list: ByteLines): Piece[] {
    const part = (from: number, to: number) => ({
      ...list,
      bytes: list.bytes.subarray(from * list.width, to * list.width),
    });
    const [from, to] = [Math.max(0, PLAIN_STRETCH - this.plain), countOf(list) - MARGIN];
    const top: Piece[] = this.add(decodeLines(part(0, from)));
    if (from >= to || !this.holdsPlainList()) return top.concat(this.add(decodeLines(part(from, Infinity))));
    const held = this.take(({ length }) => length, 'all');
    const midst = { ...part(from, to), line: this.dropped + 1 };
    this.dropped += to - from;
    this.taken += to - from;
    return top.concat(held, midst, this.add(decodeLines(part(to, Infinity))));
  }

  /** Those up to the last one that is whole, and as tall as the one before it. A first block needs a blank line too. */
  pause(): Placed[] {
    return this.take((entries) => {
      const isSettled = (entry: Placed, index: number) => {
        const height = heightOf(entry);
        const isSetOff = height === 1 || this.held[entry.line + height - 1 - this.dropped] === '';
        return (index > 0 ? height === heightOf(entries[index - 1]) : isSetOff) && this.isWhole(entry.text);
      };
      return 1 + entries.findLastIndex((entry, index) => index >= entries.length - MARGIN && isSettled(entry, index));
    });
  }

  end(): Placed[] {
    const entries = this.take(({ length }) => length, this.taken === 0 && this.dropped === 0 ? 'whole' : 'all');
    const { count, taken } = this;
    if (count && Number(count.text) !== taken) {
      const message = `Line ${count.number} announces ${count.text.trim()} puzzles, and ${formatCount(taken)} follow.`;
      if (!this.warn) throw new PuzzleError('syntax_error', message);
      this.warn(message);
    }
    return entries;
  }

  /** The last puzzle before the margin may be tall enough to reach into it, and the next may be no more than its rules. */
  private takePart(): Placed[] {
    const edge = this.dropped + this.held.length - MARGIN;
    const entries = this.take((all) => all.findLastIndex(({ line }) => line <= edge) - 1);
    if (this.stacked > 0 && this.length >= PART_LENGTH) {
      const limit = `Grids with nothing between them have at most ${formatCount(PART_LENGTH)} characters in all.`;
      throw new PuzzleError('too_large', `${limit} Put a blank line after each.`);
    }
    if (!this.warn || this.stacked > 0 || (2 * this.held.length < PART_LINES && 2 * this.length < PART_LENGTH))
      return entries;
    // These are notes, or puzzles of a size that nothing will solve.
    return entries.concat(this.take(({ length }) => length, 'all'));
  }

  /**
   * Cuts what is held, and hands over those that are new among the first so many. After `all`, it holds nothing. With
   * `whole`, the text is all there too.
   */
  private take(countSettled: (entries: Placed[]) => number, extent?: 'all' | 'whole'): Placed[] {
    const { dropped, last } = this;
    let [entries, found] = this.cut(!extent);
    this.stacked = found?.hasOpenStack ? this.held.length : 0;
    for (const entry of dropped > 0 ? entries : []) entry.line += dropped;
    if (found?.count && extent !== 'whole') {
      this.count = found.count;
      entries = entries.filter(({ line }) => line !== found.count?.number);
    }
    let first = entries.findLastIndex(({ line }) => line <= last.line) + 1;
    const end = countSettled(entries);
    // The first of a part may lack the rules that stood over it alone.
    const hasGrown = first > (dropped > 0 ? 1 : 0) && entries[first - 1].text !== last.text;
    if (hasGrown && end >= first) {
      const { line } = entries[--first];
      this.warn?.(`The puzzle at line ${line} was answered before all of it had come, and is answered again.`);
      this.taken--;
    }
    const settled = entries.slice(first, Math.max(first, end));
    this.taken += settled.length;
    this.last = settled.at(-1) ?? last;
    const start = extent
      ? dropped + this.held.length + 1
      : (entries.findLast(({ line }) => line <= this.last.line - MARGIN)?.line ?? 0);
    if (start > dropped + 1) {
      this.above = found ? aboveAt(found, start - dropped) : (this.above ?? { top: {}, heading: '' });
      this.drop(start - dropped - 1);
    }
    return settled;
  }

  private get cutting(): Cutting {
    this.chosen ??= this.cuttingFor(this.held.slice(0, MARGIN).join('\n'));
    return this.chosen;
  }

  private cut(goesOn: boolean): [Placed[], Findings?] {
    if (this.holdsPlainList()) return [this.held.map((text, index) => ({ line: index + 1, text }))];
    return cutGrids(this.held.join('\n'), this.cutting, this.above, goesOn);
  }

  /** So many plain lines are no one grid, and the cutter would only find that out slowly. */
  private holdsPlainList(): boolean {
    const { held, above } = this;
    const isBare = !above?.heading && !above?.over && !above?.top.isXml && this.cutting.layout !== 'blocks';
    return isBare && this.plain >= held.length && held.length > MAX_BLOCK_LINES;
  }

  private drop(count: number): void {
    this.dropped += count;
    this.held = this.held.slice(count);
    this.length = this.held.reduce((sum, { length }) => sum + length, 0);
  }

  /** Whether a puzzle can be answered before it is known what follows it. */
  private isWhole(text: string): boolean {
    const { layout, options, notation, budget } = this.cutting;
    if (layout === 'lines') return true;
    const side = unlessRefused(() => readSheets(text, options, notation, budget)[0].rows) ?? 0;
    return side >= MIN_WHOLE_SIDE && !PENCIL_ROW.test(text);
  }
}

/** The grids of a whole text. */
export function splitGrids(
  text: string,
  layout: Layout,
  notation = sudoku.notation({}),
  options: ReadOptions = {},
  budget = new Budget({ timeoutMs: Infinity }),
): BatchEntry[] {
  const cutting = { layout, notation, options, budget };
  const entries = splitInParts(text, cutting) ?? cutGrids(text, cutting)[0];
  requireBatchSize(entries.length);
  return entries;
}

/** Undefined for a text with no long list of plain lines, and for a fault, which is best told of the whole text. */
function splitInParts(text: string, cutting: Cutting): BatchEntry[] | undefined {
  if (!PLAIN_LIST.test(text.slice(0, 100_000))) return undefined;
  const splitter = new GridSplitter(() => cutting);
  try {
    return withinBudget(text, cutting.budget, (spend) => {
      function* lines() {
        for (const line of batchLines(text)) {
          spend(LINE_WORK);
          yield line.text;
        }
      }
      return splitter.add(lines()).concat(splitter.end());
    });
  } catch (error) {
    if (error instanceof PuzzleError && error.code !== 'too_large') return undefined;
    throw error;
  }
}
