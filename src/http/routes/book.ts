import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { TASKS } from '../../tasks/catalogue.ts';
import { optionSchema } from '../../tasks/text-options.ts';
import { bodyOf, queryOf, responsesOf } from '../route-schemas.ts';
import { runs } from '../task-handler.ts';

const { book } = TASKS;

const PUZZLES = [
  { text: '1..4.4..2..3...1' },
  { kind: 'hidato', text: '6 . 9 / . 2 8 / 1 . .' },
  { puzzle: 'SEND+MORE=MONEY' },
];

/**
 * openapi-fetch overlooks `parseAs`, which every call here needs, beside a body that holds a literal type. So the
 * choices are spelt in a way that means the same, but is typed as any number.
 */
const { enum: choices = [], ...described } = optionSchema(book.options.perPage);
const anyOf = choices.map((choice) => ({ enum: [choice] }));
const BookRequest = book.schema.extend({
  perPage: z
    .int()
    .optional()
    .meta({ ...described, anyOf }),
});

export async function bookRoutes(app: FastifyInstance): Promise<void> {
  app.post('/book', {
    ...runs('book'),
    async onSend(_request, reply) {
      if (reply.statusCode === 200) reply.header('content-disposition', 'attachment; filename="book.pdf"');
    },
    schema: {
      operationId: 'book',
      tags: ['Books'],
      summary: 'Print a book of puzzles',
      description:
        'A PDF of numbered puzzles, each with its difficulty and rules, and the solutions at the back. A puzzle that ' +
        'does not have exactly one solution is refused as `not_unique`, and one that stands twice as `duplicate_puzzle`.',
      querystring: queryOf(book),
      body: bodyOf({ ...book, schema: BookRequest }, { mixed: { puzzles: PUZZLES } }),
      response: responsesOf(book),
    },
  });
}
