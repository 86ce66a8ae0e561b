import { LIMITS } from '../core/limits.ts';
import { capitalised } from '../core/words.ts';
import { cellName, cellPosition } from './cells.ts';
import { type Givens, type Model, valueAt } from './model.ts';
import type { Conflict } from './schema.ts';

/** Gathers the givens that plainly cannot stand together, up to a limit on the cells that it names. */
export class Conflicts {
  readonly listed: Conflict[] = [];
  hasMore = false;
  private room: number = LIMITS.conflictCells;

  constructor(private readonly model: Model) {}

  get isEmpty(): boolean {
    return this.listed.length === 0;
  }

  add(message: string, cells: readonly number[]): void {
    this.hasMore ||= cells.length > this.room;
    if (this.hasMore && !this.isEmpty) return;
    const named = cells.slice(0, this.room).map((cell) => cellPosition(cell, this.model.shape));
    this.listed.push({ message: capitalised(message), cells: named });
    this.room -= named.length;
  }
}

export interface ConflictFinder {
  /** Adds the givens that plainly break its rules. Repeats, and givens against their pencil marks, are found for it. */
  findConflicts?(model: Model, conflicts: Conflicts): void;
}

export function findConflicts(kind: ConflictFinder, model: Model): Conflicts {
  const conflicts = new Conflicts(model);
  const { givens, candidates } = model;
  for (const constraint of model.constraints) {
    if (constraint.type === 'allDifferent' && mayRepeat(givens, constraint.cells)) {
      const isForWholeGrid = constraint.name === constraint.rule?.name && constraint.rule.cells.length === 0;
      addRepeats(model, constraint.cells, `${isForWholeGrid ? ', against' : ' in'} ${constraint.name}`, conflicts);
    } else if (constraint.type === 'path' || constraint.type === 'supply') {
      addRepeats(model, givens.keys(), '', conflicts, constraint.type === 'supply' ? constraint.counts : undefined);
    }
  }
  candidates?.forEach((marks, cell) => {
    if (marks.length > 0 && (givens[cell] === 0 || marks.includes(givens[cell]))) return;
    const fault = givens[cell] ? `holds ${valueAt(model, givens[cell])}, which is not among its` : 'has no';
    conflicts.add(`The cell ${cellName(cell, model.shape)} ${fault} candidates.`, [cell]);
  });
  kind.findConflicts?.(model, conflicts);
  return conflicts;
}

/** A quick screen. Indexes 32 apart share a bit, so it may raise a false alarm, but it misses nothing. */
function mayRepeat(givens: Givens, cells: readonly number[]): boolean {
  let seen = 0;
  let repeats = 0;
  for (let index = 0; index < cells.length; index++) {
    const given = givens[cells[index]];
    const bit = +(given !== 0) << given;
    repeats |= seen & bit;
    seen |= bit;
  }
  return repeats !== 0;
}

function addRepeats(model: Model, cells: Iterable<number>, where: string, to: Conflicts, counts?: readonly number[]) {
  const { givens } = model;
  const places = new Map<number, number[]>();
  for (const cell of cells) {
    if (givens[cell] !== 0) places.get(givens[cell])?.push(cell) ?? places.set(givens[cell], [cell]);
  }
  for (const [index, repeats] of places) {
    const allowed = counts?.[index - 1] ?? 1;
    const supply = allowed > 1 ? `, and values has it ${allowed} times` : '';
    if (repeats.length > allowed) {
      to.add(`${valueAt(model, index)} appears ${repeats.length} times${where}${supply}.`, repeats);
    }
  }
}

/** Why a group whose sum lies between `least` and `most` cannot have its total. */
export function describeMiss(name: string, least: number, most: number, total: number): string {
  const reach = least === most ? least : least > total ? `at least ${least}` : `at most ${most}`;
  return `${name} adds up to ${reach}, not ${total}.`;
}
