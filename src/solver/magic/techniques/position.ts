import type { Budget } from '../../core/budget.ts';
import type { Position } from '../../explain/position.ts';
import type { Mark } from '../../model/deduction.ts';
import { constraintsOf, type Model, perRules, type Sum, valueAt } from '../../model/model.ts';

/** The most blanks of a line that a person completes at a glance. */
const NEARLY_FULL = 3;

const rulesOf = perRules((model) => ({
  lines: constraintsOf(model, 'sum'),
  supply: [0, ...(constraintsOf(model, 'supply')[0]?.counts ?? [])],
}));

/**
 * A blank may take any value that is still to be placed, unless it has been removed from there. Where any integer will
 * do there are no candidates, and only the techniques that work a value out apply.
 */
export class MagicPosition implements Position<MagicPosition> {
  /** The rows, the columns and the two diagonals. */
  readonly lines: readonly Sum[];
  /** By index: how often it is still to be placed. */
  readonly spare: number[];
  readonly blanks: number[] = [];
  /** The indexes that are still to be placed. */
  readonly unplaced: number[] = [];
  /** No step has been taken. */
  readonly isStart: boolean;
  /** By cell: the indexes that have not been removed from it. */
  private readonly marks: readonly (readonly number[])[];
  private readonly candidates: number[][] = [];
  private readonly isSpare = (index: number) => this.spare[index] > 0;
  private places?: number[][];
  private fullest?: Ways[];

  constructor(
    readonly model: Model,
    readonly budget: Budget,
    readonly placed = model.givens,
    marks?: readonly (readonly number[])[],
  ) {
    const { lines, supply } = rulesOf(model);
    this.lines = lines;
    this.spare = supply.slice();
    for (let cell = 0; cell < placed.length; cell++) {
      if (placed[cell] === 0) this.blanks.push(cell);
      else if (this.hasSupply) this.spare[placed[cell]]--;
    }
    for (let index = 1; index < supply.length; index++) if (this.spare[index] > 0) this.unplaced.push(index);
    this.isStart = !marks;
    this.marks = marks ?? placed.map(() => this.unplaced);
    budget.spend(50 + 5 * placed.length);
  }

  with({ cell, index }: Mark): MagicPosition {
    return new MagicPosition(this.model, this.budget, this.placed.with(cell, index), this.marks);
  }

  without(removed: Mark[]): MagicPosition {
    const marks = this.marks.slice();
    for (const { cell, index } of removed) {
      this.budget.spend(5 + marks[cell].length);
      const at = marks[cell].indexOf(index);
      if (at >= 0) marks[cell] = marks[cell].toSpliced(at, 1);
    }
    return new MagicPosition(this.model, this.budget, this.placed, marks);
  }

  get hasSupply(): boolean {
    return this.model.values.length > 0;
  }

  /** What each line adds up to, if the rules or a full line tell. */
  get total(): number | undefined {
    if (this.lines[0].total !== undefined) return this.lines[0].total;
    const full = this.fullLine;
    return full && this.sumOf(full);
  }

  get fullLine(): Sum | undefined {
    return this.lines.find(({ cells }) => cells.every((cell) => this.placed[cell] !== 0));
  }

  /** The ways of the lines that are nearly full, fullest first. */
  get nearlyFull(): Ways[] {
    this.fullest ??= this.lines
      .map((line) => waysOf(this, line, NEARLY_FULL))
      .filter((ways) => ways !== undefined)
      .sort((a, b) => a.blanks.length - b.blanks.length);
    return this.fullest;
  }

  candidatesIn(cell: number): readonly number[] {
    this.budget.spend(3 + (this.candidates[cell] ? 0 : this.marks[cell].length));
    this.candidates[cell] ??= this.marks[cell].filter(this.isSpare);
    return this.candidates[cell];
  }

  placesOf(index: number): number[] {
    if (!this.places) {
      this.places = this.spare.map(() => []);
      for (const cell of this.blanks) for (const each of this.candidatesIn(cell)) this.places[each].push(cell);
      this.budget.spend(this.blanks.length * this.unplaced.length);
    }
    return this.places[index];
  }

  blanksIn({ cells }: Sum): number[] {
    this.budget.spend(5 + cells.length);
    return cells.filter((cell) => this.placed[cell] === 0);
  }

  /** Of the values that are placed in a line. */
  sumOf({ cells }: Sum): number {
    let sum = 0;
    for (const cell of cells) if (this.placed[cell] !== 0) sum += valueAt(this.model, this.placed[cell]);
    return sum;
  }

  /** What the blanks of a line must add up to. The total must be known. */
  needOf(line: Sum): number {
    return Number(this.total) - this.sumOf(line);
  }
}

/** More than a person would work through. */
const MAX_BLANKS = 4;
const MAX_TRIES = 20_000;

/** What the ways to complete a line have in them. */
export interface Ways {
  line: Sum;
  blanks: number[];
  count: number;
  /** By index: a bit for each blank that has it in some way. */
  holders: number[];
}

/** Undefined for a full line, and for one with too many ways to list. */
export function waysOf(position: MagicPosition, line: Sum, maxBlanks = MAX_BLANKS): Ways | undefined {
  const blanks = position.blanksIn(line);
  if (!position.hasSupply || blanks.length === 0 || blanks.length > maxBlanks) return undefined;
  let tries = 1;
  for (let at = 0; at < blanks.length - 1; at++) tries *= position.candidatesIn(blanks[at]).length;
  if (tries > MAX_TRIES) return undefined;
  position.budget.spend(30 + 2 * tries + (position.spare.length >> 2));
  const ways = { line, blanks, count: 0, holders: position.spare.slice().fill(0) };
  forEachWay(position, ways, record);
  return ways;
}

function record(way: number[], ways: Ways): void {
  ways.count++;
  for (let at = 0; at < way.length; at++) ways.holders[way[at]] |= 1 << at;
}

type Visit = (way: number[], ways: Ways) => void;

/** Visits each way, as the index in each blank. The list is used again. */
export function forEachWay(position: MagicPosition, ways: Ways, visit: Visit): void {
  const { line, blanks } = ways;
  const options = blanks.map((cell) => position.candidatesIn(cell));
  const { values } = position.model;
  fill({ ways, visit, values, options, spare: position.spare.slice(), way: blanks.slice() }, 0, position.needOf(line));
}

interface Filling {
  ways: Ways;
  visit: Visit;
  values: readonly number[];
  /** By blank: its candidates. */
  options: (readonly number[])[];
  spare: number[];
  way: number[];
}

function fill(filling: Filling, at: number, need: number): void {
  const { ways, visit, values, options, spare, way } = filling;
  const last = way.length - 1;
  const own = options[at];
  if (at === last - 1) {
    // Candidates rise, so the last two blanks are matched by walking towards each other.
    const lasts = options[last];
    for (let low = 0, high = lasts.length - 1; low < own.length && high >= 0; ) {
      const first = own[low];
      const second = lasts[high];
      const excess = values[first - 1] + values[second - 1] - need;
      if (excess >= 0) high--;
      if (excess <= 0) low++;
      // The same value in both cells takes two copies.
      if (excess !== 0 || spare[first] === 0 || spare[second] === +(first === second)) continue;
      way[at] = first;
      way[last] = second;
      visit(way, ways);
    }
    return;
  }
  for (let next = 0; next < own.length; next++) {
    const index = own[next];
    if (spare[index] === 0) continue;
    way[at] = index;
    spare[index]--;
    if (at < last) fill(filling, at + 1, need - values[index - 1]);
    else if (need === values[index - 1]) visit(way, ways);
    spare[index]++;
  }
}

/** Of some indexes, those that one of a line's blanks has in some way. */
export function usedIn({ blanks, holders }: Ways, cell: number, indexes: readonly number[]): number[] {
  const bit = 1 << blanks.indexOf(cell);
  const used: number[] = [];
  for (let at = 0; at < indexes.length; at++) if (holders[indexes[at]] & bit) used.push(indexes[at]);
  return used;
}
