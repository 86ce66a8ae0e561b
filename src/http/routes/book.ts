import type { FastifyInstance } from 'fastify';
import { TASKS } from '../../tasks/catalogue.ts';
import { bodyOf, queryOf, responsesOf } from '../route-schemas.ts';
import { runs } from '../task-handler.ts';

const { book } = TASKS;

const PUZZLES = [
  { text: '1..4.4..2..3...1' },
  { kind: 'hidato', text: '6 . 9 / . 2 8 / 1 . .' },
  { puzzle: 'SEND+MORE=MONEY' },
];

export async function bookRoutes(app: FastifyInstance): Promise<void> {
  app.post('/book', {
    ...runs('book'),
    schema: {
      operationId: 'book',
      tags: ['Books'],
      summary: 'Print a book of puzzles',
      description:
        'A PDF of numbered puzzles, each with its difficulty and rules, and the solutions at the back. A puzzle that ' +
        'does not have exactly one solution is refused as `not_unique`.',
      querystring: queryOf(book),
      body: bodyOf(book, { mixed: { puzzles: PUZZLES } }),
      response: responsesOf(book),
    },
  });
}
