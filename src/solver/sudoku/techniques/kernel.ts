import type { Budget } from '../../core/budget.ts';
import { type Exports, InstancePool } from '../../core/wasm.ts';
import type { Band } from '../../model/deduction.ts';
import type { Givens } from '../../model/model.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

const kernels = new InstancePool(KERNEL_BASE64, (exports: Exports<{ prepare(): void; rate(): number }, 'givens'>) => {
  exports.prepare();
  return { givens: new Uint8Array(exports.memory.buffer, exports.givens.value, 81) };
});

/** Singles, intersections, and sets and fish of two or three. */
export const BASIC: Band = { least: 0, most: 4 };
const BEYOND_SIMPLE_CHAINS: Band = { least: 7.5, most: Infinity };
const WORK_PER_PUZZLE = 20_000;

/**
 * The ratings that a plain 9x9 with one solution may have, by assembly/kernel.ts: just one, if it is over 4.0 and under
 * 7.5. Undefined where the kernel cannot run.
 */
export function rateQuickly(givens: Givens, budget: Budget): Band | undefined {
  budget.spend(WORK_PER_PUZZLE);
  const instance = kernels.borrow();
  if (!instance) return undefined;
  instance.givens.set(givens);
  const rating = instance.exports.rate() / 10;
  kernels.giveBack(instance);
  return rating < 0 ? BEYOND_SIMPLE_CHAINS : rating === 0 ? BASIC : { least: rating, most: rating };
}
