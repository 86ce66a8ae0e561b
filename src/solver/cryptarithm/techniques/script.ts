import type { Board } from './board.ts';
import { type Argument, put, type Repertoire } from './technique.ts';

// A script is a list of arguments, to be put to a board in order.

/**
 * Puts the easiest direct argument that finds something, again and again, and adds each to `script`.
 * Only those that read a `changed` unknown can have anything new to say; without the list, all are tried.
 */
export function follow(board: Board, repertoire: Repertoire, script: Argument[], changed?: number[], most = Infinity) {
  const { all, readers } = repertoire;
  const isDue = new Uint8Array(all.length).fill(changed ? 0 : 1);
  const wake = (unknowns: number[]) => {
    for (const unknown of unknowns) for (const index of readers[unknown]) isDue[index] = 1;
  };
  wake(changed ?? []);
  for (let index = isDue.indexOf(1); index >= 0 && !board.isBroken && script.length < most; ) {
    isDue[index] = 0;
    const finding = put(all[index], board);
    if (finding) {
      script.push(all[index]);
      wake(board.apply(finding));
    }
    index = isDue.indexOf(1, finding ? 0 : index);
  }
}

/** Returns the arguments that found something. */
export function replay(board: Board, script: readonly Argument[]): Argument[] {
  const used: Argument[] = [];
  for (const argument of script) {
    if (board.isBroken) break;
    const finding = put(argument, board);
    if (!finding) continue;
    board.apply(finding);
    used.push(argument);
  }
  return used;
}

/** Leaves out, last first, each argument without which the rest still reach the goal. `work` bounds the effort. */
export function trim(start: Board, script: Argument[], isGoal: (board: Board) => boolean, work = Infinity): Argument[] {
  const before = [start.copy()];
  for (const argument of script.slice(0, -1)) {
    const board = before[before.length - 1].copy();
    replay(board, [argument]);
    before.push(board);
  }
  const end = start.budget.work + work;
  let rest: Argument[] = [];
  for (let index = script.length - 1; index >= 0; index--) {
    const without = start.budget.work < end ? replay(before[index], rest) : undefined;
    rest = without && isGoal(before[index]) ? without : [script[index], ...rest];
  }
  return replay(start.copy(), rest);
}
