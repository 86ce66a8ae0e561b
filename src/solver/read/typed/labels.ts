// A killer as n rows of cage labels, and then their totals: A=3 B=15. A dot is in no cage, and C=? has no total.
import { quote } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Line } from '../../core/text.ts';
import { groupBy } from '../../core/words.ts';
import type { Statement } from './statement.ts';

const TOTAL = /([\p{L}\d]{1,3}) {0,3}[=:] {0,3}(\d{1,4}\b|\?)/gu;
const GAP = /[\s,;|"]+/;
const NO_CAGE = /^[-._*]$/;

export const isTotals = (text: string): boolean =>
  /^[\s"]{0,40}[\p{L}\d]{1,3} {0,3}[=:]/u.test(text) && !/[^\s,;|".]/.test(text.replace(TOTAL, ''));

function labelsOf({ text }: Line): string[] {
  const words = text.split(GAP, 2 * LIMITS.solveSide).filter(Boolean);
  // Spaces may part the labels, or only the boxes.
  return words.length > 3 && words.every(({ length }) => length < 4) ? words : [...words.join('').slice(0, 200)];
}

/** `above` is the lines before the totals that are not blank. Undefined if these totals are of no labels. */
export function labelledKiller(above: Line[], below: Line[]): Statement | undefined {
  const written = above.filter(({ text }) => /[\p{L}\d.*_]/u.test(text) || !/[+=]/.test(text));
  const side = written.length > 0 ? labelsOf(written[written.length - 1]).length : 0;
  const rows = written.slice(-side).map((line) => ({ line, labels: labelsOf(line) }));
  const totals = below.flatMap(({ text }) => [...text.matchAll(TOTAL)]);
  // Labels differ by case only where the rows use both.
  const all = rows.flatMap(({ labels }) => labels).join('');
  const fold = (label: string) => (/\p{Lu}/u.test(all) && /\p{Ll}/u.test(all) ? label : label.toUpperCase());
  const cells = rows.flatMap(({ labels }, r) =>
    labels.flatMap((label, c) => {
      const isJoined = label === labels[c - 1] || label === rows[r - 1]?.labels[c];
      return NO_CAGE.test(label) ? [] : { label: fold(label), row: r + 1, column: c + 1, isJoined };
    }),
  );
  const cages = groupBy(cells, ({ label }) => label);
  // No value of a Sudoku stands beside itself, so a grid of letters with A=10 under it is no killer.
  const named = totals.filter(([, label]) => cages.has(fold(label)));
  const joins = cells.filter(({ isJoined, label }) => isJoined && !/^[0X?]$/.test(label)).length;
  if (side < 3 || 2 * named.length <= totals.length || 8 * joins <= cells.length) return undefined;

  const lines = [...above.filter(({ number }) => number >= rows[0].line.number), ...below];
  const odd = rows.find(({ labels }) => labels.length !== side);
  if (odd || rows.length < side) {
    const found = odd ? `line ${odd.line.number} has ${odd.labels.length}` : `there are ${rows.length} rows`;
    return { lines, fault: `The last row of cage labels has ${side}, and ${found}. A killer needs n rows of n.` };
  }
  const sums = new Map<string, number | undefined>();
  for (const [, label, sum] of totals) {
    if (!cages.has(fold(label))) return { lines, fault: `There is a total for ${quote(label)}, but no such cage.` };
    if (sums.has(fold(label)))
      return { lines, fault: `The cage ${quote(label)} has two totals. Give each its own label.` };
    sums.set(fold(label), sum === '?' ? undefined : Number(sum));
  }
  const bare = [...cages.keys()].find((label) => !sums.has(label));
  if (bare) return { lines, fault: `The cage ${quote(bare)} has no total. If it has none, write ${bare}=?.` };
  return {
    lines,
    size: side,
    cages: [...cages].map(([label, own]) => ({
      sum: sums.get(label),
      cells: own.map(({ row, column }) => ({ row, column })),
    })),
  };
}
