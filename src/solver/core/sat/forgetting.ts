import type { Budget } from '../budget.ts';
import { CREDIT, GLUE, HEADER } from './clauses.ts';
import type { Trail } from './trail.ts';

const MOST_GLUE = 63;
/** Clauses that span no more levels than this are kept while there is room. */
const LASTING_GLUE = 4;
/** In arena entries, of four bytes each. Beyond it, no clause is spared for its record. */
export const MOST_LEARNED = 6_000_000;
const FORGOTTEN_SHARE = 0.75;

/**
 * Forgets most of the learned clauses that have not been used lately, worst glue first, and closes the gaps. The trail
 * must be at level 0, where no reason is ever consulted.
 */
export function forgetClauses({ clauses, values }: Trail, budget: Budget): void {
  const { arena, firstLearned, end } = clauses;
  const isCrowded = end - firstLearned > MOST_LEARNED;
  const isIdle = (clause: number) => isCrowded || (arena[clause + CREDIT] === 0 && arena[clause + GLUE] > LASTING_GLUE);
  const glueOf = (clause: number) => Math.min(arena[clause + GLUE], MOST_GLUE);

  const quotas = new Int32Array(MOST_GLUE + 1);
  for (let clause = firstLearned; clause < end; clause += HEADER + arena[clause]) {
    if (isIdle(clause)) quotas[glueOf(clause)]++;
    budget.spend(1);
  }
  let toForget = Math.ceil(FORGOTTEN_SHARE * quotas.reduce((sum, count) => sum + count));
  for (let glue = MOST_GLUE; glue >= 0; glue--) {
    quotas[glue] = Math.min(quotas[glue], toForget);
    toForget -= quotas[glue];
  }

  let to = firstLearned;
  for (let clause = firstLearned; clause < end; ) {
    const next = clause + HEADER + arena[clause];
    const isSatisfied = values[arena[clause + HEADER]] > 0 || values[arena[clause + HEADER + 1]] > 0;
    if (!isSatisfied && !(isIdle(clause) && quotas[glueOf(clause)]-- > 0)) {
      if (arena[clause + CREDIT] > 0) arena[clause + CREDIT]--;
      budget.spend((next - clause) >> 2);
      while (clause < next) arena[to++] = arena[clause++];
    }
    clause = next;
  }
  clauses.end = to;
  clauses.attachAll(budget);
}
