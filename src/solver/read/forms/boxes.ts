import { LIMITS } from '../../core/limits.ts';
import { isSquare, range } from '../../core/numbers.ts';
import { usualBoxRows } from '../../sudoku/areas.ts';
import { commonest, type Draft, most, type Outcome, type Strip } from '../form.ts';
import type { Page } from '../page.ts';

// The size and the boxes of a Sudoku, as a header states them or as its rows draw them.

const SIZE_LINE =
  /^(?:Q, ?CA?,)?(\d{1,4})(?:(?: {0,4}[x×,;\t] {0,4}| {1,4})(\d{1,4})(?:[,;\s] {0,4}(\d{1,2}))?)?[\s,;]*$/i;

/**
 * The one, two or three numbers of a line that may state a size. A spreadsheet pads it with empty cells, and some Hidato
 * programs start it with `Q,CA,`.
 */
export const sizesOn = (text: string): number[] | undefined =>
  text.length > 200 ? undefined : SIZE_LINE.exec(text.trim())?.slice(1).filter(Boolean).map(Number);

/** The rows of a box, from `3`, `2, 3` or, with the side first, `6 2 3`. */
function boxRowsOn(text: string, side: number): number | undefined {
  const sizes = sizesOn(text);
  if (!sizes || (sizes.length === 3 && sizes.shift() !== side)) return undefined;
  const [rows, columns = rows] = sizes;
  return rows * columns === side && rows > 1 && columns > 1 ? rows : undefined;
}

/** `9`, `9 9` or `9x9`, or the boxes. */
export function statesSize(text: string, side: number): boolean {
  const sizes = sizesOn(text);
  return sizes !== undefined && ((sizes.length < 3 && sizes.every((size) => size === side)) || !!boxRowsOn(text, side));
}

/** The places where what stands between two neighbours is not what stands between the first two. */
const edgesAmong = (seams: string[]) =>
  range(seams.length).flatMap((index) => (seams[index] === seams[0] ? [] : index + 1));

/** The length of a box, if its edges are evenly spaced. */
const stepOf = (edges: number[], side: number) =>
  side % edges[0] === 0 &&
  edges.length === side / edges[0] - 1 &&
  edges.every((edge, index) => edge === edges[0] * (index + 1))
    ? edges[0]
    : undefined;

/** What stands between each entry of a row and the next: its bars if it has any, and else its spaces. */
function seamsAcross({ line: { body }, entries }: Strip): string[] {
  if (entries.includes('')) return body.match(/[|‖]/g)?.slice(-entries.length, -1) ?? [];
  let end = body.lastIndexOf(entries[entries.length - 1]);
  const seams: string[] = [];
  for (const entry of entries.slice(0, -1).reverse()) {
    const start = body.lastIndexOf(entry, end - entry.length);
    seams.unshift(body.slice(start + entry.length, end));
    end = start;
  }
  return /[|‖]/.test(seams.join('')) ? seams.map((seam) => seam.replace(/[^|‖]/g, '')) : seams;
}

/** Adds the boxes that the text shows. Spacing in one direction may mean nothing, so it is only a second reading. */
export function withBoxes(draft: Draft, { lines, notation }: Page): Outcome[] {
  const { strips, columns: side } = draft;
  if (!notation.statesRules || side < 4 || side > LIMITS.solveSide || strips.length !== side || draft.rules)
    return [draft];
  const boxed = (boxRows: number): Draft => ({
    ...draft,
    rules: { boxRows },
    about: `whose boxes are ${boxRows} rows high and ${side / boxRows} columns wide`,
  });

  const header = lines.find(({ number, text }) => number < strips[0].line.number && boxRowsOn(text, side));
  const stated = header && boxRowsOn(header.text, side);
  // Many people give the width first, so 3x2 may be the usual wide box.
  const isTurnable = stated && stated ** 2 > side && /[x×]/i.test(header.text);
  if (stated && !isTurnable) return [stated ** 2 === side ? draft : boxed(stated)];

  const hasBars = strips.some(({ line }) => /[|‖]/.test(line.body));
  if (isSquare(side) && !hasBars) return [draft];
  const across = strips.map((strip) => edgesAmong(seamsAcross(strip)).join());
  const usual = commonest(across) ?? '';
  const isRegular = most(across, (edges) => edges === usual);
  if (!isRegular && hasBars && strips.every(({ entries }) => !entries.includes(''))) {
    const message =
      'This frame draws regions that are not boxes, and those are not read. Send the givens, and regions.';
    return [{ reach: Infinity, code: 'syntax_error', message, position: { line: strips[0].line.number } }];
  }
  const down = strips.slice(1).map(({ line }, index) => {
    const above = strips[index].line.number;
    const rules = lines.filter(({ number, text }) => number > above && number < line.number && !/\p{L}/u.test(text));
    return rules.length > 0 ? [...new Set(rules[0].text)].sort().join('') : String(line.number - above);
  });
  const width = isRegular ? stepOf(usual.split(',').map(Number), side) : undefined;
  const [byRows, byColumns] = [stepOf(edgesAmong(down), side), width && side / width];
  if (byRows && byRows === byColumns) return [byRows ** 2 === side ? draft : boxed(byRows)];
  if (isSquare(side) || (!byRows && !byColumns)) return stated ? [boxed(side / stated), boxed(stated)] : [draft];
  const isDrawn = byColumns ? hasBars : down.some((seam) => Number.isNaN(Number(seam)));

  return [...new Set([isDrawn ? undefined : usualBoxRows(side), byRows, byColumns])].flatMap((rows) =>
    rows ? boxed(rows) : [],
  );
}
