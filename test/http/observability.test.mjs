import { describe, expect, test } from 'vitest';
import { useApp } from '../support/app.mjs';
import { ENDLESS, until } from '../support/server.mjs';

const service = useApp({ WORKERS: '1' });
const logOf = (id) => until(() => service.logs.map((line) => JSON.parse(line)).find(({ reqId }) => reqId === id));

test('counters exist before their first event, and a metric that does not exist is not taken for 0', async () => {
  const series = [
    'refusals_total{code="overloaded"}',
    'timeouts_total{route="/grid/batch"}',
    'requests_total{route="/grid/solve",status="500"}',
    'request_duration_seconds_count{route="/grid"}',
  ];
  for (const name of series) expect(await service.metric(name)).toBe(0);
  await expect(service.metric('nonsense')).rejects.toThrow(/no metric/);
});

test('x-request-id is accepted, logged and returned, and stays text', async () => {
  const id = 'abc"}, {"<b>';
  await service.api.post('/grid').set('x-request-id', id).send('1').expect('x-request-id', id);
  expect(await logOf(id)).toMatchObject({ route: '/grid', method: 'POST', status: 200 });
});

test('a missing or unfit id is replaced, on errors and streams too', async () => {
  const uuid = /^[\da-f-]{36}$/;
  await service.api.get('/nothing').expect('x-request-id', uuid);
  await service.api.get('/health').set('x-request-id', 'x'.repeat(500)).expect('x-request-id', uuid);
  const stream = service.api.post('/grid/solve?limit=5000').accept('application/x-ndjson');
  await stream.send(ENDLESS.text).expect('x-request-id', uuid);
});

test('no puzzle reaches the log', async () => {
  await service.api.post('/cryptarithm?fixed=SECRET:1').set('x-request-id', 'private').send('SECRET+');
  await logOf('private');
  expect(service.logs.join()).not.toContain('SECRET');
});

test('metrics count by route, with bounded labels', async () => {
  await service.post('/grid/solve', { ...ENDLESS, timeoutMs: 50 });
  await service.api.get('/some/odd/path');
  await service.api.post('/cryptarithm/generate').send('$');
  const { text } = await service.api.get('/metrics');
  expect(text).toContain('cryptogrid_timeouts_total{route="/grid/solve"} 1');
  expect(text).toContain('cryptogrid_requests_total{route="/cryptarithm/generate",status="422"} 1');
  expect(text).toContain('cryptogrid_request_duration_seconds_count{route="/cryptarithm/generate"} 1');
  expect(text).toContain('cryptogrid_refusals_total{code="invalid_character"} 1');
  expect(text).not.toContain('odd');
});

describe('CORS', () => {
  const shared = useApp({ CORS_ORIGINS: 'https://a.example, https://b.example', WORKERS: '1' });
  const allowed = async (request, origin) =>
    (await request.set('origin', origin)).headers['access-control-allow-origin'];

  test('is off by default', async () => {
    expect(await allowed(service.api.get('/health'), 'https://a.example')).toBeUndefined();
  });

  test('does not hide that answers vary with Accept', async () => {
    await shared.api.post('/grid').send('1').expect('vary', 'Origin, Accept');
  });

  test('lets in the configured origins only', async () => {
    const preflight = shared.api.options('/grid').set('access-control-request-method', 'POST');
    expect(await allowed(preflight, 'https://b.example')).toBe('https://b.example');
    expect(await allowed(shared.api.post('/grid/batch').send('1'), 'https://a.example')).toBe('https://a.example');
    expect(await allowed(shared.api.get('/health'), 'https://c.example')).toBeUndefined();
  });
});
