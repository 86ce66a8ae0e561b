import { capitalised, listed } from '../../core/words.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';

export const sentence = (clause: string): string => `${capitalised(clause)}.`;

/** Such as "1, 3 to 7 or 9". */
export function choices(values: readonly number[]): string {
  const runs: (string | number)[] = [];
  for (let from = 0; from < values.length; ) {
    let to = from;
    while (values[to + 1] === values[to] + 1) to++;
    if (to - from < 3) to = from;
    runs.push(to > from ? `${values[from]} to ${values[to]}` : values[from]);
    from = to + 1;
  }
  return listed(runs, 'or');
}

export const claim = (board: LetterBoard, { unknown, values }: Narrowing): string =>
  `${board.nameOf(unknown)} ${values.length === 1 ? '=' : 'is'} ${choices(values)}`;

/** A comma before the last keeps it apart from the choices of the one before. */
const claims = (items: string[]): string =>
  listed(items).replace(/( or -?\d+) and /, (_, lastChoice) => `${lastChoice}, and `);

/** What the unknowns may be so far. */
export const candidatesText = (board: LetterBoard, unknowns: readonly number[]): string =>
  claims(unknowns.map((unknown) => claim(board, { unknown, values: board.candidates[unknown] })));

/** Whether it is shorter to say what goes than what is left. */
export const isShorterAsLoss = (board: LetterBoard, { unknown, values }: Narrowing): boolean =>
  values.length > 3 && board.candidates[unknown].length - values.length < 3;

export function outcome(board: LetterBoard, narrowing: Narrowing): string {
  const { unknown, values } = narrowing;
  if (!isShorterAsLoss(board, narrowing)) return claim(board, narrowing);
  const gone = board.candidates[unknown].filter((value) => !values.includes(value));
  return `${board.nameOf(unknown)} is not ${choices(gone)}`;
}

export const outcomesOf = (board: LetterBoard, narrowed: Narrowing[]): string =>
  claims(narrowed.map((narrowing) => outcome(board, narrowing)));

function conclusion(board: LetterBoard, narrowed: Narrowing[]): string {
  const emptied = narrowed.find(({ values }) => values.length === 0);
  if (emptied) {
    const { unknown } = emptied;
    return `which cannot be, as ${candidatesText(board, [unknown])}`;
  }
  const taken = narrowed.filter(({ unknown, values }) => values.length === 1 && board.isDistinct(unknown));
  const repeatsDigit = new Set(taken.map(({ values }) => values[0])).size < taken.length;
  return `so ${outcomesOf(board, narrowed)}${repeatsDigit ? ', but the letters must differ' : ''}`;
}

/** A finding as one clause: its reason, and what follows. */
export function clauseOf(board: LetterBoard, finding: Finding): string {
  if (finding.impossible || finding.concludes) return finding.reason(finding.narrowed);
  const [reason, so] = [finding.reason(finding.narrowed), conclusion(board, finding.narrowed)];
  const saysSo = ['reads', 'that is', 'gives'].some((lead) => reason.endsWith(so.replace(/^so/, lead)));
  return saysSo ? reason : `${reason}, ${so}`;
}
