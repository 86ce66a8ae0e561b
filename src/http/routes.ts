import type { TaskName } from '../tasks/catalogue.ts';

export interface Route {
  path: string;
  task: TaskName;
  summary: string;
  description: string;
  /** JSON bodies, by name. */
  examples: Record<string, object>;
  textExample?: string;
}

const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const CAGES = [
  {
    sum: 3,
    cells: [
      { row: 1, column: 1 },
      { row: 1, column: 2 },
    ],
  },
  {
    sum: 7,
    cells: [
      { row: 2, column: 2 },
      { row: 3, column: 2 },
    ],
  },
  {
    sum: 4,
    cells: [
      { row: 3, column: 3 },
      { row: 3, column: 4 },
    ],
  },
];
const LONG_MULTIPLICATION = ['  ABC', '×  DE', '-----', '  FEC', ' DEC', '-----', ' HGBC'].join('\n');
const WORDS = ['alpha', 'beta', 'gamma', 'delta', 'theta', 'kappa', 'lambda', 'sigma', 'omega'];
const BATCH = 'Answers in input order. One bad puzzle spoils nothing else, and the options apply to each.';

export const ROUTES: Route[] = [
  {
    path: '/cryptarithm',
    task: 'solveCryptarithm',
    summary: 'Solve a cryptarithm',
    description:
      'Finds every mapping of letters to digits. They are in `solutions`, and `status` tells whether that is all. ' +
      'A puzzle is an equation, a system, or working as it is printed: a column sum, a long multiplication, a long ' +
      'division or a square root, with letters or blanks.',
    examples: {
      sum: { puzzle: 'SEND+MORE=MONEY' },
      operands: { operands: ['THE', 'BEST', 'SPOT'], result: 'SPOTS', leadingZeros: true },
      product: { puzzle: 'TWO*TWO=SQUARE' },
      longMultiplication: { puzzle: LONG_MULTIPLICATION },
      system: { puzzle: 'AB*C=DE; DE+FG=HI; A>0' },
    },
    textExample: 'SEND+MORE=MONEY',
  },
  {
    path: '/cryptarithm/batch',
    task: 'solveCryptarithmBatch',
    summary: 'Solve many cryptarithms',
    description: `Text has one puzzle a line, or puzzles in rows parted by blank lines. ${BATCH}`,
    examples: { puzzles: { puzzles: ['SEND+MORE=MONEY', 'THE+BEST+SPOT=SPOTS'] } },
    textExample: 'SEND+MORE=MONEY\nTHE+BEST+SPOT=SPOTS',
  },
  {
    path: '/cryptarithm/explain',
    task: 'explainCryptarithm',
    summary: 'Solve a cryptarithm step by step',
    description:
      'Argues from columns, carries, bounds, parity, last digits and short lists of cases, as a person would. ' +
      'Where none of those applies, a step named `trial` reports a search.',
    examples: { sum: { puzzle: 'SEND+MORE=MONEY' }, difference: { puzzle: 'COUNT-COIN=SNUB' } },
    textExample: 'SEND+MORE=MONEY',
  },
  {
    path: '/cryptarithm/generate',
    task: 'generateCryptarithms',
    summary: 'Make cryptarithms from a word list',
    description: 'Finds every sum, or product, of words that equals another of the words and has exactly one solution.',
    examples: { words: { words: WORDS } },
    textExample: 'send more money the best spot spots',
  },
  {
    path: '/grid',
    task: 'readGrid',
    summary: 'Read a square grid',
    description: 'Converts it to decimal and adds it up. It judges no rules, and 0 is a value, not a blank.',
    examples: {
      text: { text: 'A 3 B -\n1 2 3 4\nCAFE\n0 - 2 C' },
      cells: {
        cells: [
          [1, null],
          [0, 12],
        ],
      },
    },
    textExample: 'A 3 B -\n1 2 3 4\nCAFE\n0 - 2 C',
  },
  {
    path: '/grid/solve',
    task: 'solveGrid',
    summary: 'Solve a Sudoku, Numbrix, Hidato or magic square',
    description:
      'With the default limit of 2, `complete` with a count of 1 proves that the solution is unique. A Sudoku may have ' +
      'diagonals, regions, cages and pencil marks, a Numbrix or Hidato may be oblong and have holes, and a magic ' +
      'square may have any values. `rate` adds the difficulty.',
    examples: {
      sudoku: { text: SUDOKU },
      rated: { text: SUDOKU, rate: true },
      killer: { text: '1...\n...2\n....\n..2.', cages: CAGES },
      numbrix: { kind: 'numbrix', text: '1 - -\n- 5 4\n- - 9' },
      hidato: { kind: 'hidato', text: '6 - 9\n- 2 8\n1 - -' },
      holes: { kind: 'hidato', text: '# 4 6 #\n- - - 8\n1 - - 10' },
      magic: { kind: 'magic', text: '16 - - 13\n- 10 11 -\n9 - - 12\n- 15 - 1' },
      anyIntegers: { kind: 'magic', values: 'any', text: '7 - 3\n- - -\n- 2 -' },
    },
    textExample: SUDOKU,
  },
  {
    path: '/grid/batch',
    task: 'solveGridBatch',
    summary: 'Solve many grids',
    description: `Text has one grid a line, or blocks parted by blank or title lines. ${BATCH}`,
    examples: { puzzles: { puzzles: [SUDOKU, '1..4.4..2..3...1'], compact: true } },
    textExample: `${SUDOKU}\n1..4.4..2..3...1`,
  },
  {
    path: '/grid/explain',
    task: 'explainGrid',
    summary: 'Solve a grid step by step, and rate it',
    description:
      'Solves it as a person would, with the easiest deduction each time. With several solutions it says where they ' +
      'differ and which givens would leave one. With none, it names givens that cannot all stand.',
    examples: {
      sudoku: { text: SUDOKU },
      hidato: { kind: 'hidato', text: '6 - 9\n- 2 8\n1 - -' },
      ambiguous: { text: '12..34..........' },
    },
    textExample: SUDOKU,
  },
  {
    path: '/grid/hint',
    task: 'hintGrid',
    summary: 'Check progress on a grid, and give the next step',
    description:
      'Lists the mistakes in `progress`. If there are none, gives the deductions that the next placement needs, and ' +
      'the pencil marks before them.',
    examples: {
      start: { text: SUDOKU },
      progress: { text: SUDOKU, progress: `534678912${SUDOKU.slice(9)}` },
      mistake: { text: SUDOKU, progress: `531${SUDOKU.slice(3)}` },
    },
    textExample: SUDOKU,
  },
  {
    path: '/grid/generate',
    task: 'generateGrid',
    summary: 'Make a grid with exactly one solution',
    description: 'Removes givens until none can be removed, until `givens` remain, or until time runs out.',
    examples: {
      sudoku: { seed: 7 },
      numbrix: { kind: 'numbrix', size: 7, seed: 7 },
    },
  },
];
