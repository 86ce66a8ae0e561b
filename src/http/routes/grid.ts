import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { check } from '../../solver/core/check.ts';
import { LIMITS } from '../../solver/core/limits.ts';
import { named, option, ordinal } from '../../solver/core/schema.ts';
import { GridExplanation, GridHint } from '../../solver/explain/schema.ts';
import { GeneratedGrid } from '../../solver/generate/schema.ts';
import { DEFAULT_SIZE } from '../../solver/model/cells.ts';
import { GridReading } from '../../solver/read/schema.ts';
import { GridResult, GridSolution, scanned } from '../../solver/schema.ts';
import { describeRules, RuleType } from '../../solver/sudoku/rules/describe.ts';
import { TASKS } from '../../tasks/catalogue.ts';
import { GridEntry } from '../../tasks/grid-batch.ts';
import {
  batchAnswer,
  bodyOf,
  Failure,
  failures,
  queryOf,
  responsesOf,
  solvedEntry,
  streamLine,
} from '../route-schemas.ts';
import { runs } from '../task-handler.ts';

const { readGrid, solveGrid, solveGridBatch, explainGrid, hintGrid, generateGrid, generateGridBatch } = TASKS;
const tags = ['Grids'];

const SQUARE = 'A 3 B -\n1 2 3 4\nCAFE\n0 - 2 C';
const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SMALL = '1..4.4..2..3...1';
const SMALL_CELLS = [
  [1, null, null, 4],
  [null, 4, null, null],
  [2, null, null, 3],
  [null, null, null, 1],
];
const EXAMPLES = {
  sudoku: { text: SUDOKU },
  cells: { cells: SMALL_CELLS },
  jigsaw: { text: '1.....2......3.. AAABCABBCCDBCDDD' },
};

const SolutionLine = streamLine('GridLine', z.object({ solution: GridSolution }), GridResult.omit({ solutions: true }));
const [Batch, BatchEntry] = batchAnswer('Grid', solvedEntry(GridResult));
const [GeneratedBatch, GeneratedEntry] = batchAnswer('GeneratedGrid', z.union([GeneratedGrid, Failure]));

/** The request with its entries spelt out. The task checks each of those on its own. */
const BatchRequest = solveGridBatch.schema.extend({
  puzzles: option(
    z.array(z.union([z.string(), GridEntry])),
    "Each puzzle as text, or as an object with its own rules, such as a generator's `puzzle`.",
  ),
});

const RulesQuery = z.strictObject({
  size: option(ordinal.max(LIMITS.solveSide), 'The side, which some sentences and defaults depend on.', DEFAULT_SIZE),
});
const RuleList = named('RuleList', z.object({ rules: z.array(RuleType) }));

export async function gridRoutes(app: FastifyInstance): Promise<void> {
  app.post('/grid', {
    ...runs('readGrid'),
    schema: {
      operationId: 'readGrid',
      tags,
      summary: 'Read a square grid',
      description: 'Converts it to decimal and adds it up. It judges no rules, and 0 is a value, not a blank.',
      querystring: queryOf(readGrid),
      body: bodyOf(readGrid, { text: { text: SQUARE }, cells: EXAMPLES.cells }, SQUARE),
      response: responsesOf(readGrid, named('GridReading', GridReading.extend({ puzzle: scanned }))),
    },
  });

  app.post('/grid/solve', {
    ...runs('solveGrid'),
    schema: {
      operationId: 'solveGrid',
      tags,
      summary: 'Solve a Sudoku, Numbrix, Hidato or magic square',
      description:
        'With the default limit of 2, `complete` with a count of 1 proves that the solution is unique. A Sudoku may ' +
        'have diagonals, regions, cages and pencil marks, a Numbrix or Hidato may be oblong and have holes, and a ' +
        'magic square may have any values. `rate` adds the difficulty.\n\n' +
        'Try **kind** `numbrix` with `1 . . / . 5 4 / . . 9`, `hidato` with `6 . 9 / . 2 8 / 1 . .`, or `magic` with ' +
        '`4 . 2 / . 5 . / 8 . 6`.',
      querystring: queryOf(solveGrid),
      body: bodyOf(solveGrid, EXAMPLES, SUDOKU),
      response: responsesOf(solveGrid, GridResult, SolutionLine),
    },
  });

  app.get<{ Querystring: { size?: string } }>('/grid/rules', {
    schema: {
      operationId: 'listRules',
      tags,
      summary: 'List the rules that a Sudoku may have',
      description: 'Each has its name, its meaning and the fields that it takes: enough to build an editor from.',
      querystring: RulesQuery,
      response: {
        200: { description: 'The rules', content: { 'application/json': { schema: RuleList } } },
        ...failures(400, 408, 431),
      },
    },
    handler({ query }) {
      const { size = DEFAULT_SIZE } = check(RulesQuery, { ...query, size: query.size && Number(query.size) });
      return { rules: describeRules(size) };
    },
  });

  app.post('/grid/batch', {
    ...runs('solveGridBatch'),
    schema: {
      operationId: 'solveGridBatch',
      tags,
      summary: 'Solve many grids',
      description:
        'Text has one grid a line, or blocks parted by blank or title lines. Answers come in input order. One bad ' +
        'puzzle spoils nothing else, and the options apply to each.',
      querystring: queryOf(solveGridBatch),
      body: bodyOf(
        { ...solveGridBatch, schema: BatchRequest },
        { texts: { puzzles: [SMALL, SUDOKU] }, kinds: { puzzles: [{ kind: 'magic', text: '27. ... ...' }, SUDOKU] } },
        `${SUDOKU}\n${SMALL}`,
      ),
      response: responsesOf(solveGridBatch, Batch, BatchEntry),
    },
  });

  app.post('/grid/explain', {
    ...runs('explainGrid'),
    schema: {
      operationId: 'explainGrid',
      tags,
      summary: 'Solve a grid step by step, and rate it',
      description:
        'Solves it as a person would, with the easiest deduction each time. With several solutions it says where they ' +
        'differ and which givens would leave one. With none, it names givens that cannot all stand.',
      querystring: queryOf(explainGrid),
      body: bodyOf(explainGrid, { ...EXAMPLES, several: { text: '12..34..........' } }, SUDOKU),
      response: responsesOf(explainGrid, GridExplanation),
    },
  });

  app.post('/grid/hint', {
    ...runs('hintGrid'),
    schema: {
      operationId: 'hintGrid',
      tags,
      summary: 'Check progress on a grid, and give the next step',
      description:
        'Lists the mistakes in `progress`. If there are none, gives the deductions that the next placement needs, and ' +
        'the pencil marks before them. Try **progress** `1234.4..2..3...1` with the first example.',
      querystring: queryOf(hintGrid),
      body: bodyOf(hintGrid, { small: { text: SMALL }, ...EXAMPLES }, SUDOKU),
      response: responsesOf(hintGrid, GridHint),
    },
  });

  app.post('/grid/generate', {
    ...runs('generateGrid'),
    schema: {
      operationId: 'generateGrid',
      tags,
      summary: 'Make a grid with exactly one solution',
      description:
        'Removes givens until none can go. An order for givens, a difficulty, a symmetry, a pattern or a variant is ' +
        'met exactly, or refused. The answer, or just its `puzzle`, is a body for the routes that solve, explain and hint.',
      querystring: queryOf(generateGrid),
      body: bodyOf(generateGrid, { defaults: {} }),
      response: responsesOf(generateGrid, GeneratedGrid),
    },
  });

  app.post('/grid/generate/batch', {
    ...runs('generateGridBatch'),
    schema: {
      operationId: 'generateGridBatch',
      tags,
      summary: 'Make many different grids',
      description: "Makes `count` puzzles to one order. Each entry's own `seed` gives that puzzle on /grid/generate.",
      querystring: queryOf(generateGridBatch),
      body: bodyOf(generateGridBatch, { defaults: {} }),
      response: responsesOf(generateGridBatch, GeneratedBatch, GeneratedEntry),
    },
  });
}
