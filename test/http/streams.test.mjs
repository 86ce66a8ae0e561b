import { describe, expect, test, vi } from 'vitest';
import { NDJSON, parseLines, SOLVED, SUDOKU, useApp } from '../support/app.mjs';
import { range } from '../support/grid-rules.mjs';
import { ENDLESS, until } from '../support/server.mjs';

const service = useApp();
const streamed = { headers: { accept: NDJSON } };
const lines = async (path, body) => parseLines(await (await service.post(path, body, streamed)).text());
const results = async (path, body) => (await (await service.post(path, body)).json()).results;

describe('a stream', () => {
  test('has a line for each solution and then the result', async () => {
    expect(await lines('/cryptarithm', 'A+A=B; A<2')).toEqual([
      { solution: { A: 1, B: 2 } },
      { result: { letters: ['A', 'B'], status: 'complete', count: 1 } },
    ]);
  });

  test('lists the solutions of a variant once each, as a batch counts them', async () => {
    const cells = [1, 2, 3].map((column) => ({ row: 1, column }));
    const constraints = [{ type: 'thermo', cells }];
    const all = await lines('/grid/solve', { size: 4, constraints });
    expect(all.pop().result).toMatchObject({ status: 'complete', count: 288 / 6 });
    expect(new Set(all.map(({ solution }) => `${solution}`)).size).toBe(288 / 6);
    const puzzles = ['.', '1', '3'].map((first) => first.padEnd(16, '.'));
    const batch = await results('/grid/batch', { puzzles, constraints, countOnly: true });
    expect(batch.map(({ count }) => count)).toEqual([48, 36, 0]);
  });

  test('has no default limit, and loses nothing between chunks', async () => {
    const response = await service.post('/cryptarithm?distinct=false&base=9&timeoutMs=60000', 'ABC+DEF=GHI', streamed);
    const all = (await response.text()).trim().split('\n');
    expect(JSON.parse(all.pop()).result).toMatchObject({ status: 'complete', count: 161_028 });
    expect(all.every((line) => /^\{"solution":\{("[A-I]":\d,?){9}\}\}$/.test(line))).toBe(true);
    expect([all.length, new Set(all).size]).toEqual([161_028, 161_028]);
  });

  test('ends with the count of its lines when time runs out', async () => {
    const all = await lines('/grid/solve?timeoutMs=100&compact=true', ENDLESS.text);
    expect(all.pop().result).toMatchObject({ status: 'timeout', count: all.length });
  });

  test('begins before the search ends, and hanging up frees the worker', async () => {
    const response = await service.post('/grid/solve?timeoutMs=60000', ENDLESS.text, streamed);
    const reader = response.body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toMatch(/^\{"solution":\[\[/);
    expect(await service.metric('workers_busy')).toBe(1);
    await reader.cancel();
    await service.untilMetric('workers_busy', 0);
  });

  test('waits for its reader', async () => {
    const response = await service.post('/cryptarithm?distinct=false&timeoutMs=2000', 'ABCD+EFGH=IJKL', streamed);
    await service.untilMetric('workers_busy', 0);
    const text = await response.text();
    // Only what the sockets can buffer was produced. Unchecked, it would be hundreds of megabytes.
    expect(text.length).toBeLessThan(20e6);
    expect(JSON.parse(text.slice(text.lastIndexOf('{"result"'))).result.status).toBe('timeout');
  });

  test('of bad input is an ordinary problem', async () => {
    expect((await service.post('/cryptarithm', 'A+', streamed)).status).toBe(422);
  });

  test('of generated puzzles has an entry on each line', async () => {
    const [entry, last] = await lines('/cryptarithm/generate', 'SEND MORE MONEY');
    expect([entry.puzzle, entry.solution.M]).toEqual(['SEND+MORE=MONEY', 1]);
    expect(last).toEqual({ result: { status: 'complete', count: 1 } });
  });

  test('of generated puzzles is given no seed, and needs no words', async () => {
    const twins = await lines('/cryptarithm/generate?result=OUT', 'TO GO NO');
    expect(twins.map(({ puzzle }) => puzzle)).toEqual(['TO+GO=OUT', 'TO+NO=OUT', undefined]);
    expect((await lines('/cryptarithm/generate?limit=2', '')).at(-1).result.count).toBe(2);
  });
});

test.each([
  ['/cryptarithm', 'SEND+MORE=MONEY', /"M":1/],
  ['/cryptarithm/batch', 'SEND+MORE=MONEY\nTO+GO=OUT', /"M":1.*"G":8/s],
  ['/grid/batch?compact=true', `${SUDOKU}\n${SUDOKU}`, new RegExp(`${SOLVED}.*${SOLVED}`, 's')],
])('a small answer from %s is one write, which a dying replica cannot cut', async (path, body, answer) => {
  let writes;
  service.app.server.prependOnceListener('request', ({ socket }) => {
    writes = [vi.spyOn(socket, '_write'), vi.spyOn(socket, '_writev')];
  });
  expect((await service.api.post(path).type('text').send(body)).text).toMatch(answer);
  expect(writes.flatMap(({ mock }) => mock.calls)).toHaveLength(1);
});

describe('a batch', () => {
  test('counts lines from the top, and one bad puzzle spoils nothing else', async () => {
    const text = 'A+1=3\n\n# note\nA+$\nB+1=3\n';
    const expected = [
      { line: 1, solutions: [{ A: 2 }] },
      { line: 4, error: { code: 'syntax_error', status: 422, line: 4, column: 3 } },
      { line: 5, error: { code: 'invalid_request' } },
    ];
    expect(await results('/cryptarithm/batch?fixed=A:2', text)).toMatchObject(expected);
    expect(await lines('/cryptarithm/batch?fixed=A:2', text)).toMatchObject(expected);
    expect(await results('/grid/batch', `${SUDOKU}\n\n123\n456\n# note\n78$`)).toMatchObject([
      { line: 1, count: 1 },
      { line: 3, error: { line: 6, column: 3 } },
    ]);
  });

  test('from JSON has no lines, and may be empty', async () => {
    expect(await results('/cryptarithm/batch', { puzzles: ['A=1'] })).toEqual([
      { letters: ['A'], status: 'complete', count: 1, solutions: [{ A: 1 }] },
    ]);
    expect(await results('/grid/batch', { puzzles: [] })).toEqual([]);
  });

  test('streams an entry without waiting for a slow one after it', async () => {
    const body = { puzzles: [SUDOKU, ...Array(9).fill(ENDLESS.text)], countOnly: true, timeoutMs: 60_000 };
    const reader = (await service.post('/grid/batch', body, streamed)).body.getReader();
    expect(parseLines(Buffer.from((await reader.read()).value).toString())).toMatchObject([{ count: 1 }]);
    await reader.cancel();
    await service.untilMetric('workers_busy', 0);
  });

  test('as text', async () => {
    const response = await service.post('/cryptarithm/batch', 'A=1\nA=', { headers: { accept: 'text/plain' } });
    expect(await response.text()).toMatch(/^# Puzzle 1, line 1\nA: 1\n\n# Puzzle 2, line 2\n# Error. Line 2, column 3/);
  });

  test('of 12,000 lines comes back in order', async () => {
    const relabel = (line, shift) => line.replace(/[1-9]/g, (digit) => ((Number(digit) + shift) % 9) + 1);
    const text = range(12_000).map((index) => relabel(SUDOKU, index));
    const entries = await results('/grid/batch?compact=true', text.join('\n'));
    expect(entries.map(({ line, solutions }) => `${line} ${solutions}`)).toEqual(
      range(12_000).map((index) => `${index + 1} ${relabel(SOLVED, index)}`),
    );
  });

  test('uses every worker, yet takes turns with a single request', async () => {
    const hangUp = new AbortController();
    const body = { puzzles: Array(10_000).fill(ENDLESS.text), countOnly: true, timeoutMs: 100 };
    service.post('/grid/batch', body, { signal: hangUp.signal }).catch(() => {});
    await until(async () => (await service.metric('workers_busy')) === 2);
    // An endless stream begins only once it has a worker to itself.
    const single = await service.post('/grid/solve?timeoutMs=60000', ENDLESS.text, streamed);
    const reader = single.body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toMatch(/^\{"solution"/);
    await reader.cancel();
    hangUp.abort();
    await service.untilMetric('workers_busy', 0);
  });

  test('refuses the entries that are left when its output is spent', async () => {
    const body = { puzzles: [...Array(3).fill(ENDLESS.text), SUDOKU], limit: 60_000, compact: true, timeoutMs: 60_000 };
    const entries = await results('/grid/batch', body);
    expect(entries.map(({ count, error }) => count ?? error.code)).toEqual([60_000, 60_000, 'too_large', 'too_large']);
  });

  test('caps the conflicts of an entry, and counts them as output', async () => {
    const entries = await results('/grid/batch', `${'1'.repeat(256)}\n`.repeat(4400));
    expect(entries[0]).toMatchObject({ count: 0, moreConflicts: true });
    expect(entries[0].conflicts.flatMap(({ cells }) => cells).length).toBeLessThanOrEqual(250);
    expect(entries.at(-1).error.code).toBe('too_large');
  });
});

describe('a batch whose time is spent', () => {
  const hurried = useApp({ BATCH_TIMEOUT_MS: '300', WORKERS: '1' });

  test('gives the rest of its entries a time-out', async () => {
    const body = { puzzles: [...Array(40).fill(ENDLESS.text), SUDOKU], countOnly: true };
    const { results: entries } = await (await hurried.post('/grid/batch', body)).json();
    expect(entries.map(({ status }) => status)).toEqual(Array(41).fill('timeout'));
  });
});
