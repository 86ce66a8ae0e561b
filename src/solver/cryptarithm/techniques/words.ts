import { capitalised, inRuns, listed } from '../../core/words.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';

export const sentence = (clause: string): string => `${capitalised(clause)}.`;

/** Such as "1, 3 to 7 or 9". */
export const choices = (values: readonly number[]): string => listed(inRuns(values), 'or');

export const claim = (board: LetterBoard, { unknown, values }: Narrowing): string =>
  `${board.nameOf(unknown)} ${values.length === 1 ? '=' : 'is'} ${choices(values)}`;

/** A comma before the last keeps it apart from the choices of the one before. */
const claims = (items: string[]): string =>
  listed(items).replace(/( or -?\d+) and /, (_, lastChoice) => `${lastChoice}, and `);

/** A narrowing in the fewest words: what is left, where it now ends, or what goes. */
export function outcome(board: LetterBoard, narrowing: Narrowing): string {
  const { unknown, values } = narrowing;
  if (values.length < 3) return claim(board, narrowing);
  const name = board.nameOf(unknown);
  const gone = board.candidates[unknown].filter((value) => !values.includes(value));
  const [least, most] = [values[0], values[values.length - 1]];
  if (gone.length === 1) return `${name} ≠ ${gone[0]}`;
  if (gone.every((value) => value < least)) return `${name} ≥ ${least}`;
  if (gone.every((value) => value > most)) return `${name} ≤ ${most}`;
  return gone.length < Math.min(3, values.length - 1) ? `${name} is not ${choices(gone)}` : claim(board, narrowing);
}

export function outcomesOf(board: LetterBoard, { narrowed, usedUp }: Finding): string {
  const names = usedUp?.letters.map((letter) => board.nameOf(letter)) ?? [];
  const used = usedUp ? [`${listed(names)} use up ${listed(usedUp.digits)}`] : [];
  // Letters that use up as many digits can have no others, which need not be said too.
  const isImplied = ({ unknown }: Narrowing) =>
    usedUp?.letters.includes(unknown) && names.length === usedUp.digits.length;
  const sorted = narrowed
    .filter((one) => one.values.length < 2 || !isImplied(one))
    .sort((a, b) => a.unknown - b.unknown);
  return [claims(sorted.map((narrowing) => outcome(board, narrowing))), ...used].filter(Boolean).join(', and ');
}

/** A finding as one clause: its reason, and what follows. */
export function clauseOf(board: LetterBoard, finding: Finding): string {
  const reason = finding.reason(finding);
  if (finding.impossible || finding.concludes) return reason;
  const emptied = finding.narrowed.find(({ values }) => values.length === 0)?.unknown;
  if (emptied !== undefined)
    return `${reason}, but ${claim(board, { unknown: emptied, values: board.candidates[emptied] })}`;
  const taken = finding.narrowed.filter(({ unknown, values }) => values.length === 1 && board.isDistinct(unknown));
  const repeatsDigit = new Set(taken.map(({ values }) => values[0])).size < taken.length;
  const outcomes = outcomesOf(board, finding);
  if (['reads', 'that is', 'gives'].some((lead) => reason.endsWith(`${lead} ${outcomes}`))) return reason;
  return `${reason}, so ${outcomes}${repeatsDigit ? ', but the letters must differ' : ''}`;
}
