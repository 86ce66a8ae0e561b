import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.each([
  ['jigsaws', '{ regions: table((r) => r) }'],
  ['Sudoku with other boxes', '{ boxRows }'],
])('a book does not keep the tables of the 36x36 %s that it has rated, at 1.7 MB each', (_, rules) => {
  const script = `
    const { makeBook } = await import(${JSON.stringify(new URL('../../dist/index.js', import.meta.url))});
    const table = (entry) => Array.from({ length: 36 }, (_, r) => Array.from({ length: 36 }, (_, c) => entry(r, c)));
    const puzzles = [1, 2, 3, 4, 6, 9, 12, 18, 36].map((boxRows) => {
      const value = (r, c) => 1 + (((36 / boxRows) * (r % boxRows) + Math.floor(r / boxRows) + c + boxRows) % 36);
      return { cells: table((r, c) => (r === c ? null : value(r, c))), ...${rules} };
    });
    const heaps = [];
    const onProgress = (done) => {
      if (done % 3 > 0) return;
      gc();
      heaps[done / 3] ??= process.memoryUsage().heapUsed / 1e6;
    };
    const options = { solutions: false, timeoutMs: Infinity, onProgress, shouldStop: () => heaps.length > 2 };
    await makeBook(puzzles, options).catch(() => console.log(heaps[2] - heaps[1]));`;
  const growth = execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script]);
  expect(Number.parseFloat(growth)).toBeLessThan(6);
});
