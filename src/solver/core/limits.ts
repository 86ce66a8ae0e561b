/** The limits that belong to the puzzles themselves. Those of a deployment are settings. */
export const LIMITS = {
  jsonDepth: 32,
  /** Arrays, objects and keys. Parsing many millions would take seconds. */
  jsonStructures: 1_000_000,
  cryptarithmLength: 100_000,
  bracketDepth: 100,
  blankSigns: 20,
  valueBits: 1_000_000,
  words: 10_000,
  listedWordLength: 100,
  operands: 100,
  codeLength: 1000,
  readSide: 1000,
  solveSide: 36,
  boardSide: 100,
  solveCells: 1296,
  /** Enough for a sign on every edge of the largest grid. */
  constraints: 3000,
  constraintCells: 10_000,
  ruleValue: 1_000_000,
  /** What the constraints of one puzzle may compile to. */
  primitives: 100_000,
  /** The characters of a link's data, and of the JSON that they unpack to. */
  linkLength: 200_000,
  unpackedLength: 2_000_000,
  pictureBytes: 16 * 2 ** 20,
  picturePixels: 50_000_000,
  magicValue: 1e12,
  /** Enough for every conflict that a plain 9x9 can have. */
  conflictCells: 250,
  cellValue: 999_999_999,
  /** The cells that the steps of one answer may name: about 15 MB of JSON. */
  explainedCells: 400_000,
  batchPuzzles: 100_000,
  generatedGrids: 10_000,
  listedSolutions: 100_000,
  /** Digits or cells in one answer that is not streamed. */
  listedCells: 10_000_000,
} as const;
