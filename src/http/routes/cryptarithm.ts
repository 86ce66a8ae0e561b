import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { SearchSummary } from '../../solver/core/schema.ts';
import { CryptarithmResult, Mapping } from '../../solver/cryptarithm/schema.ts';
import { GeneratedCryptarithm, GeneratedCryptarithms } from '../../solver/cryptarithm/setting/schema.ts';
import { CryptarithmExplanation, CryptarithmHint } from '../../solver/cryptarithm/techniques/schema.ts';
import { TASKS } from '../../tasks/catalogue.ts';
import { batchAnswer, bodyOf, queryOf, responsesOf, solvedEntry, streamLine } from '../route-schemas.ts';
import { runs } from '../task-handler.ts';

const { solveCryptarithm, solveCryptarithmBatch, explainCryptarithm, hintCryptarithm, generateCryptarithms } = TASKS;
const tags = ['Cryptarithms'];

const SUM = 'SEND+MORE=MONEY';
const SUMS = [SUM, 'THE+BEST+SPOT=SPOTS'];
const WORDS = ['alpha', 'beta', 'gamma', 'delta', 'theta', 'kappa', 'lambda', 'sigma', 'omega'];
const EXAMPLES = {
  sum: { puzzle: SUM },
  operands: { operands: ['THE', 'BEST', 'SPOT'], result: 'SPOTS' },
  product: { puzzle: 'TWO*TWO=SQUARE' },
  longMultiplication: { puzzle: ['  ABC', '×  DE', '-----', '  FEC', ' DEC', '-----', ' HGBC'].join('\n') },
  system: { puzzle: 'AB*C=DE; DE+FG=HI; A>0' },
};

const SolutionLine = streamLine(
  'CryptarithmLine',
  z.object({
    solution: Mapping,
    filled: z.string().optional().describe('With `fill`.'),
    decoded: z.string().optional().describe('With `code`.'),
  }),
  CryptarithmResult.omit({ solutions: true, filled: true, decoded: true }),
);
const GeneratedLine = streamLine('GeneratedCryptarithmLine', GeneratedCryptarithm, SearchSummary);
const [Batch, BatchEntry] = batchAnswer('Cryptarithm', solvedEntry(CryptarithmResult.omit({ figure: true })));

export async function cryptarithmRoutes(app: FastifyInstance): Promise<void> {
  app.post('/cryptarithm', {
    ...runs('solveCryptarithm'),
    schema: {
      operationId: 'solveCryptarithm',
      tags,
      summary: 'Solve a cryptarithm',
      description:
        'Finds every mapping of letters to digits. They are in `solutions`, and `status` tells whether that is all. ' +
        'A puzzle is an equation, a system, or working as it is printed: a column sum, a long multiplication, a long ' +
        'division or a square root, with letters or blanks.',
      querystring: queryOf(solveCryptarithm),
      body: bodyOf(solveCryptarithm, EXAMPLES, SUM),
      response: responsesOf(solveCryptarithm, CryptarithmResult, SolutionLine),
    },
  });

  app.post('/cryptarithm/batch', {
    ...runs('solveCryptarithmBatch'),
    schema: {
      operationId: 'solveCryptarithmBatch',
      tags,
      summary: 'Solve many cryptarithms',
      description:
        'Text has one puzzle a line, or puzzles in rows parted by blank lines. Answers come in input order. One bad ' +
        'puzzle spoils nothing else, and the options apply to each.',
      querystring: queryOf(solveCryptarithmBatch),
      body: bodyOf(solveCryptarithmBatch, { puzzles: { puzzles: SUMS } }, SUMS.join('\n')),
      response: responsesOf(solveCryptarithmBatch, Batch, BatchEntry),
    },
  });

  app.post('/cryptarithm/explain', {
    ...runs('explainCryptarithm'),
    schema: {
      operationId: 'explainCryptarithm',
      tags,
      summary: 'Solve a cryptarithm step by step',
      description:
        'Argues from columns, carries, bounds, parity, last digits and short lists of cases, as a person would. ' +
        'Where none of those applies, a step named `trial` reports a search.',
      querystring: queryOf(explainCryptarithm),
      body: bodyOf(explainCryptarithm, { sum: EXAMPLES.sum, difference: { puzzle: 'COUNT-COIN=SNUB' } }, SUM),
      response: responsesOf(explainCryptarithm, CryptarithmExplanation),
    },
  });

  app.post('/cryptarithm/hint', {
    ...runs('hintCryptarithm'),
    schema: {
      operationId: 'hintCryptarithm',
      tags,
      summary: 'Check progress on a cryptarithm, and get the next step',
      description:
        'Names the wrong letters in `progress`. If there are none, gives the steps from there to one more letter.',
      querystring: queryOf(hintCryptarithm),
      body: bodyOf(hintCryptarithm, { sum: EXAMPLES.sum }, SUM),
      response: responsesOf(hintCryptarithm, CryptarithmHint),
    },
  });

  app.post('/cryptarithm/generate', {
    ...runs('generateCryptarithms'),
    schema: {
      operationId: 'generateCryptarithms',
      tags,
      summary: 'Make cryptarithms to order, or from a word list',
      description:
        'Lists every sum, difference or product that your words make with exactly one solution. With a `seed`, or with no ' +
        'words, it samples instead: word sums, skeletons or keyed working, by difficulty, and with a phrase to decode.',
      querystring: queryOf(generateCryptarithms),
      body: bodyOf(
        generateCryptarithms,
        { words: { words: WORDS }, noWords: {} },
        'send more money the best spot spots',
      ),
      response: responsesOf(generateCryptarithms, GeneratedCryptarithms, GeneratedLine),
    },
  });
}
