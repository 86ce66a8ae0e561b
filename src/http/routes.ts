import type { TaskName } from '../tasks/catalogue.ts';

export interface Route {
  path: string;
  task: TaskName;
  summary: string;
  description: string;
  /** JSON bodies, by name. They hold no option, which would win over the one that is set in Swagger UI's form. */
  examples: Record<string, object>;
  textExample?: string;
  /** Options to try, by title, with the first example or with a `text` of their own. The description lists them. */
  variations?: Record<string, Record<string, unknown>>;
  /** The document shows the answer to the first example. These make it short, and the same each time. */
  sampleOptions?: object;
}

const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SMALL_SUDOKU = '1..4.4..2..3...1';
const CAGE = { sum: 5, cells: [1, 2].map((column) => ({ row: 1, column })) };
const HIDATO = { kind: 'hidato', text: '6 . 9 / . 2 8 / 1 . .' };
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
      operands: { operands: ['THE', 'BEST', 'SPOT'], result: 'SPOTS' },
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
      cells: {
        cells: [
          [1, null, null, 4],
          [null, 4, null, null],
          [2, null, null, 3],
          [null, null, null, 1],
        ],
      },
      jigsaw: { text: '1.....2......3.. AAABCABBCCDBCDDD' },
    },
    variations: {
      Killer: { cages: [CAGE], text: '.....1..3......4' },
      Numbrix: { kind: 'numbrix', text: '1 . . / . 5 4 / . . 9' },
      Hidato: HIDATO,
      'A board with holes': { kind: 'hidato', text: '[[#,4,6,#],[0,0,0,8],[1,0,0,10]]' },
      'A magic square': { kind: 'magic', text: '16 . . 13 / . 10 11 . / 9 . . 12 / . 15 . 1' },
      'One of any integers': { kind: 'magic', values: 'any', text: '7 . 3 / . . . / . 2 .' },
    },
    textExample: SUDOKU,
  },
  {
    path: '/grid/batch',
    task: 'solveGridBatch',
    summary: 'Solve many grids',
    description: `Text has one grid a line, or blocks parted by blank or title lines. ${BATCH}`,
    examples: {
      puzzles: { puzzles: [SMALL_SUDOKU, SUDOKU] },
      kinds: {
        puzzles: [
          {
            kind: 'magic',
            cells: [
              [2, 7, null],
              [null, null, null],
              [null, null, null],
            ],
          },
          SUDOKU,
        ],
      },
    },
    textExample: `${SUDOKU}\n${SMALL_SUDOKU}`,
  },
  {
    path: '/grid/explain',
    task: 'explainGrid',
    summary: 'Solve a grid step by step, and rate it',
    description:
      'Solves it as a person would, with the easiest deduction each time. With several solutions it says where they ' +
      'differ and which givens would leave one. With none, it names givens that cannot all stand.',
    examples: { small: { text: SMALL_SUDOKU }, sudoku: { text: SUDOKU }, ambiguous: { text: '12..34..........' } },
    variations: { Hidato: HIDATO },
    textExample: SUDOKU,
  },
  {
    path: '/grid/hint',
    task: 'hintGrid',
    summary: 'Check progress on a grid, and give the next step',
    description:
      'Lists the mistakes in `progress`. If there are none, gives the deductions that the next placement needs, and ' +
      'the pencil marks before them.',
    examples: { small: { text: SMALL_SUDOKU }, sudoku: { text: SUDOKU } },
    variations: {
      'After one row': { progress: '1234.4..2..3...1' },
      'After a mistake': { progress: '13.4.4..2..3...1' },
    },
    textExample: SUDOKU,
  },
  {
    path: '/grid/generate',
    task: 'generateGrid',
    summary: 'Make a grid with exactly one solution',
    description:
      'Removes givens until none can go. An order for a difficulty, a symmetry, a pattern or a variant is met exactly, ' +
      'or refused. `puzzle` in the answer is a body for the routes that solve, explain and hint.',
    examples: { defaults: {} },
    variations: {
      "A day's puzzle": { seed: '2030-01-31', difficulty: 'medium', symmetry: 'half-turn' },
      Killer: { variant: 'killer', size: 6 },
      Numbrix: { kind: 'numbrix', size: 7, keepEnds: true },
    },
    sampleOptions: { size: 4, seed: 7 },
  },
  {
    path: '/grid/generate/batch',
    task: 'generateGridBatch',
    summary: 'Make many different grids',
    description: "Makes `count` puzzles to one order. Each entry's own `seed` gives that puzzle on /grid/generate.",
    examples: { defaults: {} },
    variations: { 'Three easy ones': { count: 3, difficulty: 'easy' } },
    sampleOptions: { size: 4, seed: 7, count: 2 },
  },
  {
    path: '/book',
    task: 'book',
    summary: 'Print a book of puzzles',
    description:
      'A PDF of numbered puzzles, each with its difficulty and rules, and the solutions at the back. A puzzle that ' +
      'does not have exactly one solution is refused as `not_unique`.',
    examples: { mixed: { puzzles: [{ text: SUDOKU }, HIDATO, { puzzle: 'SEND+MORE=MONEY' }] } },
  },
];
