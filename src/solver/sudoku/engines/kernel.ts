import type { Engine } from '../../core/portfolio.ts';
import type { Model } from '../../grid/model.ts';
import { plainConstraints } from '../areas.ts';
import { borrowInstance, EXHAUSTED, FOUND, returnInstance } from './wasm.ts';

const STEPS_PER_CALL = 256;
const WORK_PER_STEP = 20;
const PLAIN_9X9 = plainConstraints(9);

/** assembly/plain.ts, for 9x9 with the usual rules and any pencil marks. It settles nearly all in one turn. */
export const kernel: Engine<Model> = {
  name: 'kernel',
  accepts: ({ constraints }) => constraints === PLAIN_9X9,
  turn: () => 2_000_000,
  start({ givens, candidates }, report, budget) {
    const instance = borrowInstance();
    if (!instance) return undefined;
    const { exports, cells } = instance;
    for (let cell = 0; cell < 81; cell++) cells[cell] = givens[cell];
    exports.start();
    candidates?.forEach((marks, cell) => {
      for (let digit = 1; digit <= 9; digit++) if (!marks.includes(digit)) exports.exclude(cell, digit);
    });
    return {
      advance(until) {
        while (budget.work < until) {
          const outcome = exports.advance(STEPS_PER_CALL);
          if ((outcome & 3) === FOUND) report(cells);
          if ((outcome & 3) === EXHAUSTED) return true;
          budget.spend(WORK_PER_STEP * (outcome >> 2));
        }
        return false;
      },
      close: () => returnInstance(instance),
    };
  },
};
