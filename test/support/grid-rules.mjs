// The rules of each kind, written plainly and apart from the product, for the tests and the benchmark to judge by.

export const range = (length) => [...Array(length).keys()];

const rowsAndColumns = (size) => [
  ...range(size).map((row) => range(size).map((column) => row * size + column)),
  ...range(size).map((column) => range(size).map((row) => row * size + column)),
];

export function sudokuUnits(size, boxRows = range(size + 1).findLast((h) => h * h <= size && size % h === 0)) {
  const boxOf = (cell) => Math.floor(cell / size / boxRows) * boxRows + Math.floor((cell % size) / (size / boxRows));
  return [...rowsAndColumns(size), ...range(size).map((box) => range(size * size).filter((c) => boxOf(c) === box))];
}

export const magicLines = (size) => [
  ...rowsAndColumns(size),
  range(size).map((row) => row * size + row),
  range(size).map((row) => row * size + size - 1 - row),
];

export const magicSum = (size) => (size * (size * size + 1)) / 2;

export function touches(kind, size, a, b) {
  const down = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const across = Math.abs((a % size) - (b % size));
  return kind === 'numbrix' ? down + across === 1 : Math.max(down, across) === 1;
}

const countsFromOne = (values) => values.toSorted((a, b) => a - b).every((value, index) => value === index + 1);

/** Whether `values` completes `givens` by the rules. Both run row by row; a blank is 0 or null. */
export function isSolution(kind, givens, values, boxRows) {
  const size = Math.sqrt(givens.length);
  if (values.length !== givens.length || givens.some((given, cell) => given && given !== values[cell])) return false;
  const valuesIn = (cells) => cells.map((cell) => values[cell]);
  if (kind === 'sudoku') return sudokuUnits(size, boxRows).map(valuesIn).every(countsFromOne);
  if (!countsFromOne(values)) return false;
  if (kind === 'magic')
    return magicLines(size).every((line) => valuesIn(line).reduce((a, b) => a + b) === magicSum(size));
  return range(values.length - 1).every((i) => touches(kind, size, values.indexOf(i + 1), values.indexOf(i + 2)));
}
