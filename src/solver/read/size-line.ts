const SIZE_LINE = /^(\d{1,4})(?:(?: {0,4}[x×,;\t] {0,4}| {1,4})(\d{1,4})(?:[,;\s] {0,4}(\d{1,2}))?)?$/i;
/** Some Hidato programs start with the shape of a cell (Q for square) and the ways in which cells touch. */
const SQUARE_CELLS = /^Q, ?CA?,/;
const MAX_LENGTH = 200;

/** The one, two or three numbers of a line that may state a size. A spreadsheet pads it with empty cells. */
export function sizesOn(text: string): number[] | undefined {
  if (text.length > MAX_LENGTH || /\d{5}|[^\d\s,;x×QCA]/i.test(text)) return undefined;
  const bare = text.slice(0, text.search(/\d[\s,;]*$/) + 1).replace(SQUARE_CELLS, '');
  return SIZE_LINE.exec(bare.trim())?.slice(1).filter(Boolean).map(Number);
}

/** `9`, `9 9` or `9x9`. */
export function statesSide(text: string, side: number): boolean {
  const sizes = sizesOn(text);
  return sizes !== undefined && sizes.length <= 2 && sizes.every((size) => size === side);
}

/** The rows and columns of a box, from `3`, `2, 3` or, with the side first, `6 2 3`. */
export function boxOn(text: string, side: number): [number, number] | undefined {
  const sizes = sizesOn(text);
  if (!sizes || (sizes.length === 3 && sizes.shift() !== side)) return undefined;
  const [rows, columns = rows] = sizes;
  return rows * columns === side && rows > 1 && columns > 1 ? [rows, columns] : undefined;
}

/** A lone 1 is the number of puzzles that follow. */
export const isHeader = (text: string, side: number): boolean =>
  statesSide(text, side) || boxOn(text, side) !== undefined || (side > 3 && text.trim() === '1');
