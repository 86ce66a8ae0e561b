// Supposing a value, and following it to something impossible.
import type { LetterBoard, Narrowing } from './board.ts';
import { type Argument, findingOf, type Goal, isBroken, replay, shorten } from './script.ts';

/** A copy on which an unknown has only those of some values that it has left. */
export function supposing(board: LetterBoard, { unknown, values }: Narrowing): LetterBoard {
  const copy = board.copy();
  copy.apply({ narrowed: [{ unknown, values: board.candidates[unknown].filter((value) => values.includes(value)) }] });
  copy.depth++;
  return copy;
}

/** Each argument of `script` is sound where the values are supposed. So if it breaks that board, no solution has them. */
export function refutation(supposed: Narrowing, script: Argument[]): Argument {
  const { unknown } = supposed;
  return {
    reads: [unknown],
    refutes: { supposed, script },
    find(board) {
      const narrowed = board.keep([], unknown, (value) => !supposed.values.includes(value));
      if (narrowed.length === 0) return undefined;
      const inner = supposing(board, supposed);
      const effort = 0.6 + replay(inner, script);
      if (!inner.isBroken) return undefined;
      return {
        technique: script.some(({ refutes }) => refutes) ? 'cases' : 'contradiction',
        effort,
        narrowed,
        reason: () => '',
      };
    },
  };
}

/** With no unknown, it is silent about the digits that are used up. */
const silentAbout = (argument: Argument, unknown?: number): Argument => ({
  ...argument,
  variants: undefined,
  find(board) {
    const finding = argument.find(board);
    if (unknown === undefined) return finding && { ...finding, usedUp: undefined };
    return finding && { ...finding, narrowed: finding.narrowed.filter((one) => one.unknown !== unknown) };
  },
});

/** A case may be told in fewer links, or cover more values. Any other argument may use an easier rule, or claim less. */
function* rewrites(
  argument: Argument,
  board: LetterBoard,
  later: Argument[],
): Iterable<(argument: Argument) => Argument> {
  const { refutes, variants } = argument;
  if (refutes) {
    const { unknown } = refutes.supposed;
    for (const value of board.candidates[unknown]) {
      if (refutes.supposed.values.includes(value)) continue;
      yield ({ refutes: { supposed, script } = refutes }) =>
        refutation({ unknown, values: [...supposed.values, value] }, script);
    }
    yield ({ refutes: { supposed, script } = refutes }) =>
      refutation(supposed, polish(supposing(board, supposed), script, isBroken));
    return;
  }
  for (const variant of variants?.() ?? []) yield () => variant;
  const { narrowed = [], usedUp } = findingOf(argument, board) ?? {};
  if (usedUp) yield (latest) => silentAbout(latest);
  for (const { unknown, values } of narrowed.length > 1 || usedUp ? narrowed : []) {
    // Outside a case, a value that is found is worth saying, unless it is a carry that no later step reads.
    const isRead = later.some(({ reads, refutes }) => refutes || reads.includes(unknown));
    const isWorthSaying =
      board.depth === 0 && values.length === 1 && (isRead || board.isLetter(unknown) || argument.isFirst);
    if (!isWorthSaying) yield (latest) => silentAbout(latest, unknown);
  }
}

/** Makes a script ready to be told. */
export const polish = (start: LetterBoard, script: Argument[], isGoal: Goal): Argument[] =>
  shorten(start, script, isGoal, rewrites);
