import type { Strip } from './form.ts';
import { crop, usedArea } from './margins.ts';

const NUMBERED = /^([a-z_]{0,12})(\d{1,4})[:.)]?$/i;
/** Many people pass over I, which looks like 1. */
const ALPHABETS = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'ABCDEFGHJKLMNOPQRSTUVWXYZ'];

/** 0, 1, 2 or 1, 2, 3, also with a prefix as in r1, r2, r3; or A, B, C. */
export function areLabels(entries: string[]): boolean {
  if (entries.length < 2) return false;
  const [, prefix, first] = NUMBERED.exec(entries[0]) ?? [];
  if (first === undefined) {
    return ALPHABETS.some((letters) =>
      entries.every((entry, index) => entry.replace(/[:)]$/, '').toUpperCase() === letters[index]),
    );
  }
  return (
    Number(first) <= 1 &&
    entries.every((entry, index) => {
      const label = NUMBERED.exec(entry);
      return label?.[1] === prefix && Number(label[2]) === Number(first) + index;
    })
  );
}

/** A table without its labels. */
export interface Unlabelled {
  strips: Strip[];
  labels: string[];
}

const withoutTail = (entries: string[]) => entries.slice(0, entries.findLastIndex(Boolean) + 1);

/** Where spaces part the cells, a row of labels has nothing in the corner, and so is one short. */
export const withCorner = ({ row, entries }: Strip, width: number): Strip | undefined =>
  entries.length === width - 1 && areLabels(entries) ? { row, entries: ['', ...entries] } : undefined;

/** Labels above and to the left, round a corner that holds no entry. */
export function withoutBothLabels(strips: Strip[], isEntry: (entry: string) => boolean): Strip[] | undefined {
  const { top, left, rows, columns } = usedArea(strips);
  if (Math.max(rows, columns) <= 3) return undefined;
  const [corner, ...above] = strips[top].entries.slice(left, left + columns);
  if ((corner !== '' && isEntry(corner)) || !areLabels(above)) return undefined;
  if (!areLabels(strips.slice(top + 1, top + rows).map(({ entries }) => entries[left]))) return undefined;
  return crop(strips, { top: top + 1, left: left + 1, rows: rows - 1, columns: columns - 1 });
}

/** The table without its first row, and without its first column, for each that reads as labels. */
export function withoutOneSide(strips: Strip[]): Unlabelled[] {
  const { top, left, rows, columns } = usedArea(strips);
  if (rows === 0) return [];
  const [height, width] = [strips.length, strips[0].entries.length];
  const above = withoutTail(strips[top].entries.slice(left));
  const beside = strips.slice(top, top + rows).map(({ entries }) => entries[left]);
  const found: Unlabelled[] = [];
  if (above.length === columns && areLabels(above) && top + 1 < height) {
    found.push({ labels: above, strips: crop(strips, { top: top + 1, left, rows: height, columns }) });
  }
  if (areLabels(beside) && left + 1 < width) {
    found.push({ labels: beside, strips: crop(strips, { top, left: left + 1, rows, columns: width }) });
  }
  return found;
}
