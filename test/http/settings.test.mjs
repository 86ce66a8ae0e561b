import { expect, test } from 'vitest';
import { readSettings } from '../../src/http/settings.ts';
import { usableCores } from '../../src/pool/cpu-quota.ts';

test('the defaults are those of the contract', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 3000,
    DEFAULT_TIMEOUT_MS: 10_000,
    MAX_TIMEOUT_MS: 60_000,
    BATCH_TIMEOUT_MS: 300_000,
    CORS_ORIGINS: [],
  });
  expect(readSettings({ MAX_TIMEOUT_MS: '500' }).DEFAULT_TIMEOUT_MS).toBe(500);
});

test.each([
  [{ PORT: '80a' }, /PORT must be a whole number from 0 to 65,535, not "80a"/],
  [{ WORKERS: '0', LOG_LEVEL: 'loud' }, /WORKERS.*\nLOG_LEVEL must be one of/],
  [{ DEFAULT_TIMEOUT_MS: '70000' }, /above MAX_TIMEOUT_MS/],
  [{ CORS_ORIGINS: 'example.com' }, /CORS_ORIGINS/],
])('%o is refused', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test.each([
  ['no cgroups', {}, 16],
  ['no quota', { 'cpu.max': 'max 100000\n' }, 16],
  ['a quota', { 'cpu.max': '250000 100000\n' }, 2],
  ['under one core', { 'cpu.max': '50000 100000\n' }, 1],
  ['a quota on an enclosing group', { 'pod/cpu.max': '300000 100000\n', 'pod/app/cpu.max': 'max 100000\n' }, 3],
  ['version 1', { 'cpu/cpu.cfs_quota_us': '400000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 4],
  ['version 1 with no quota', { 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 16],
])('the default pool on 16 cores, with %s', (_, files, workers) => {
  const read = (path) =>
    path === '/proc/self/cgroup' ? '0::/pod/app\n' : (files[path.replace('/sys/fs/cgroup/', '')] ?? '');
  expect(usableCores(read, 16)).toBe(workers);
});
