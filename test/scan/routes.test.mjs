import { expect, test } from 'vitest';
import { generateGrid } from '../../src/index.ts';
import { InlineHost } from '../../src/pool/inline-host.ts';
import { clock } from '../../src/pool/jobs.ts';
import { runRequest } from '../../src/pool/run-job.ts';
import { useApp } from '../support/app.mjs';
import { digits, lines, page } from '../support/pictures.mjs';

const service = useApp({ WORKERS: '1' });
const { cells, puzzle, solution } = generateGrid({ seed: 1, givens: 30 });
const pictureOf = (rows) =>
  page(lines() + digits(rows))
    .png()
    .toBuffer();
const picture = await pictureOf(cells);
const raw = (path, body, type = 'image/png') => service.api.post(path).set('content-type', type).send(body);
const padded = (length) => Buffer.concat([picture], length);

test('a picture is taken raw or uploaded, whatever its type says, and is restated', async () => {
  expect((await raw('/grid/solve', picture, 'image/jpeg')).body).toMatchObject({ puzzle, solutions: [solution] });
  expect((await raw('/grid', picture, 'application/octet-stream')).body).toMatchObject({ puzzle, cells });
  const upload = service.api.post('/grid/hint').attach('file', padded(2 ** 24), 'a.png');
  expect((await upload.field('progress', solution.flat().join(''))).body).toMatchObject({ puzzle, solved: true });
  const { text } = await raw('/grid/explain', picture).accept('text/plain');
  expect(text.split('\n')[0]).toBe(cells[0].map((value) => value ?? '-').join(' '));
});

test('an unclear picture is answered with its cells', async () => {
  const few = cells.map((row, index) => (index < 5 ? row : row.map(() => null)));
  const { body } = await raw('/grid/solve', await pictureOf(few)).expect(422);
  expect(body).toMatchObject({ code: 'unclear_picture', cells: few, doubts: expect.any(Array) });
});

test.each([
  [413, /16 MiB/, () => raw('/grid', padded(2 ** 24 + 1))],
  [413, /2 MiB/, () => raw('/grid', Buffer.alloc(2 ** 21 + 1, '1'), 'application/octet-stream')],
  [413, /2 MiB/, () => service.api.post('/grid').attach('file', Buffer.alloc(2 ** 21 + 1, '1'), 'a.txt')],
  [415, /HEIC/, () => raw('/grid', Buffer.from('\0\0\0\x18ftypheic'), 'image/heic')],
  [415, /takes no picture/, () => raw('/grid/batch', picture)],
  [400, /Only a Sudoku/, () => raw('/grid/solve?kind=hidato', picture)],
])('%i %s', async (status, detail, send) => {
  expect((await send().expect(status)).body.detail).toMatch(detail);
});

test('the main thread leaves even a tiny picture to a worker', async () => {
  const message = { body: picture.subarray(0, 100), contentType: 'image/png', query: '' };
  const job = { task: 'solveGrid', format: 'json', message, receivedAt: clock(), timeouts: { defaultMs: 1e5 } };
  expect((await runRequest(job, new InlineHost(Infinity))).kind).toBe('unfinished');
});
