import { expect, test } from 'vitest';
import { RULES } from '../../src/solver/sudoku/rules/table.ts';
import { useApp } from '../support/app.mjs';

const service = useApp({ WORKERS: '1' });

test('every rule of the table is listed under a name of its own, in the words for a size', async () => {
  const { rules } = (await service.api.get('/grid/rules?size=6')).body;
  expect(rules.map(({ type }) => type)).toEqual(['cage', 'region', 'diagonals', ...RULES.map(({ type }) => type)]);
  expect(new Set(rules.map(({ name }) => name)).size).toBe(rules.length);
  expect(rules.find(({ type }) => type === 'whisper')).toMatchObject({
    form: { name: 'loop' },
    value: { byDefault: 3 },
  });
  expect(rules.find(({ type }) => type === 'sandwich').sentence).toContain('between 1 and 6');
});

test.each(['size=0', 'size=37', 'size=six', 'size=', 'size=4&size=6', 'side=4'])('%s is refused', async (query) => {
  expect((await service.api.get(`/grid/rules?${query}`)).body).toMatchObject({ status: 400, code: 'invalid_request' });
});
