// Sizes as a printer writes them. Everything else in a book is in points.

export interface Size {
  width: number;
  height: number;
}

const POINTS: Record<string, number> = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };
const NAMED = new Map(Object.entries({ a4: '210x297mm', a5: '148x210mm', letter: '8.5x11in', legal: '8.5x14in' }));
export const PAPER_NAMES = [...NAMED.keys()];

/** Such as `0.25in`, or else NaN. Only a whole number may go without its unit, since 0.25 is hardly millimetres. */
export function lengthOf(length: string | number): number {
  const [, amount, unit] = /^(\d{0,3}\.?\d{1,6}) ?(in|cm|mm)$/i.exec(String(length).replace(/^\d+$/, '$&mm')) ?? [];
  return Math.round(100 * Number(amount) * POINTS[unit?.toLowerCase()]) / 100;
}

/** Undefined unless it is a name, or a size such as `6x9in` with sides of 100 to 600 mm. */
export function paperSize(paper: string): Size | undefined {
  const size = NAMED.get(paper.toLowerCase()) ?? paper;
  const [, across, down, unit] = /^([\d.]+) ?[x×] ?([\d.]+) ?([a-z]+)$/i.exec(size) ?? [];
  const [width, height] = [across, down].map((side) => lengthOf(`${side}${unit}`));
  const fits = (side: number) => side >= lengthOf(100) && side <= lengthOf(600);
  return fits(width) && fits(height) ? { width, height } : undefined;
}
