import { connect } from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { SUDOKU, useApp } from '../support/app.mjs';

const service = useApp({ WORKERS: '1' });
const PUZZLE = 'THE+BEST+SPOT=SPOTS';
const post = (path) => service.api.post(path);
const raw = (path, body, type = 'text/plain') => post(path).set('content-type', type).send(body);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('every way to send a puzzle gives the same result', () => {
  const json = JSON.stringify({ puzzle: PUZZLE, leadingZeros: true });
  const withQuery = '/cryptarithm?leadingZeros=true';
  test.each([
    ['JSON', () => post('/cryptarithm').send({ puzzle: PUZZLE, leadingZeros: true })],
    ['operands', () => post(withQuery).send({ operands: ['THE', 'BEST', 'SPOT'], result: 'SPOTS' })],
    ['the body over the query', () => raw('/cryptarithm?leadingZeros=false', json, 'application/json')],
    ['JSON under another type', () => raw('/cryptarithm', json, 'application/x-www-form-urlencoded')],
    ["curl's default type", () => raw(withQuery, PUZZLE, 'application/x-www-form-urlencoded')],
    ['no type', () => post(withQuery).send(Buffer.from(PUZZLE))],
    ['a bare flag', () => raw('/cryptarithm?leadingZeros&limit=', PUZZLE)],
    ['a file', () => post('/cryptarithm').attach('file', Buffer.from(PUZZLE), 'a.txt').field('leadingZeros', 'true')],
    ['a text part', () => post(withQuery).field('file', PUZZLE).field('limit', '')],
    ['an empty list beside it', () => post(withQuery).send({ puzzle: PUZZLE, operands: [] })],
    ['UTF-16LE', () => raw(withQuery, utf16(PUZZLE), 'application/octet-stream')],
    ['UTF-16BE', () => post(withQuery).attach('file', utf16(PUZZLE).swap16(), 'a.txt')],
    ['a body too large for the main thread', () => raw(withQuery, `#${'x'.repeat(10_000)}\n${PUZZLE}`)],
    ['a large upload', () => post(withQuery).attach('file', Buffer.from(`${'#\n'.repeat(45_000)}${PUZZLE}`), 'a.txt')],
  ])('%s', async (_, send) => {
    const { body } = await send().expect(200);
    expect(body).toMatchObject({ letters: ['T', 'H', 'E', 'B', 'S', 'P', 'O'], status: 'complete', count: 10 });
    expect(body.solutions[0]).toEqual({ T: 3, H: 5, E: 4, B: 8, S: 0, P: 9, O: 7 });
  });
});

describe('bytes become text by their mark, else their charset, else as UTF-8', () => {
  const windows1251 = Buffer.from('\xd2\xce\xd7\xca\xc0+\xd2\xce\xd7\xca\xc0=\xca\xce\xcd\xc5\xd6', 'latin1');

  test.each([
    ['windows-1251', windows1251],
    ['"CP1251"', windows1251],
    ['windows-1251', Buffer.from('\ufeffТОЧКА+ТОЧКА=КОНЕЦ')],
  ])('charset=%s', async (charset, bytes) => {
    expect((await raw('/cryptarithm', bytes, `text/plain; charset=${charset}`)).body.count).toBe(13);
  });

  test.each([
    () => raw('/cryptarithm', windows1251),
    () => post('/cryptarithm').attach('file', windows1251, 'a.txt'),
    () => raw('/grid/solve', Buffer.from('1\x96\x964\n.4..\n2..3\n...1', 'latin1')),
  ])('no other charset is guessed: %#', async (send) => {
    expect((await send()).body).toMatchObject({ code: 'invalid_character', detail: expect.stringContaining('UTF-8') });
  });
});

test('an upload near the size limit arrives whole', async () => {
  const { body } = await post('/grid').attach('file', Buffer.from(`${'1 '.repeat(999)}2\n`.repeat(1000)), 'a.txt');
  expect([body.size, body.sum]).toEqual([1000, 1_001_000]);
});

test.each([
  ['/grid', { text: '1', cells: [] }, { sum: 1 }],
  ['/grid/solve', { text: '1', cells: [] }, { count: 1 }],
  ['/grid/batch', { text: '1', puzzles: [] }, { results: [{ count: 1 }] }],
  ['/cryptarithm/generate', { text: 'send more money', words: [] }, { count: 1 }],
  ['/cryptarithm?leadingZeros=on', { puzzle: PUZZLE }, { count: 10 }],
  ['/cryptarithm?leadingZeros=off', { puzzle: PUZZLE }, { count: 1 }],
])('%s takes %j', async (path, fields, expected) => {
  expect((await post(path).send(fields)).body).toMatchObject(expected);
});

describe('a form', () => {
  const part = (name, text, headers = '') =>
    `--b\r\nContent-Disposition: form-data; name=${name}\r\n${headers}\r\n${text}\r\n`;
  const send = (parts) => raw('/cryptarithm', Buffer.from(`${parts}--b--\r\n`), 'multipart/form-data; Boundary="b"');

  test('may spell its names in any way', async () => {
    const { body } = await send(part('"file"; filename="a;name=b"', 'Ж>0') + part('fixed', 'Ж:1'));
    expect(body.solutions).toEqual([{ Ж: 1 }]);
  });

  test.each([
    [415, /quoted-printable/, part('file', 'A=3D1', 'Content-Transfer-Encoding: Quoted-Printable\r\n')],
    [400, /more than 50 parts/, part('file', 'A=1').repeat(20_000)],
  ])('is refused with %i %s', async (status, detail, parts) => {
    expect((await send(parts)).body).toMatchObject({ status, detail: expect.stringMatching(detail) });
  });
});

test('fixed digits in a query', async () => {
  const { body } = await raw('/cryptarithm?leadingZeros=1&fixed=T:8&fixed=h:5', PUZZLE);
  expect(body.solutions).toEqual([{ T: 8, H: 5, E: 4, B: 7, S: 0, P: 9, O: 1 }]);
});

test('/grid/generate needs no body', async () => {
  const { body } = await post('/grid/generate?size=4&seed=3').expect(200);
  expect(body).toEqual((await post('/grid/generate').send({ size: 4, seed: 3 })).body);
});

describe('answers follow Accept', () => {
  const text = async (path, body, accept = 'text/plain') =>
    (await service.post(path, body, { headers: { accept } })).text();

  test('text', async () => {
    expect(await text('/cryptarithm', PUZZLE)).toBe('T: 9, H: 4, E: 3, B: 8, S: 1, P: 0, O: 2\n');
    expect(await text('/cryptarithm', 'A+B=A')).toMatch(/^# No solution.\n# Warning: .*singleLetterZero.*\n$/);
    expect(await text('/cryptarithm?limit=1', 'A+1=B')).toMatch(/^A: \d, B: \d\n# Stopped at the limit/);
    expect(await text('/grid', 'A-01')).toBe('10  -\n 0  1\n');
    expect(await text('/grid/solve?kind=numbrix', '1-43')).toBe('1 2\n4 3\n');
  });

  test('a generated puzzle, as text, can be sent back to be solved', async () => {
    const made = await (await service.post('/grid/generate?seed=5&size=12', '')).json();
    const { body } = await raw('/grid/solve', await text('/grid/generate?seed=5&size=12', ''));
    expect(body.solutions).toEqual([made.solution]);
  });

  test('SVG sets givens apart, draws the path and marks conflicts', async () => {
    const svg = await text('/grid/solve?kind=numbrix', '1-43', 'image/svg+xml');
    expect(/font-weight="bold">(.*)<\/g>/.exec(svg)[1].match(/\d(?=<)/g)).toEqual(['1', '4', '3']);
    expect(svg).toContain('points="20,20 60,20 60,60 20,60"');
    expect(await text('/grid/solve', `55${SUDOKU.slice(2)}`, 'image/svg+xml')).toMatch(/#ffb3ad.*5 appears 2 times/s);
  });

  test('and say so, even when they refuse', async () => {
    await raw('/grid', '1').expect('vary', 'Accept');
    await raw('/grid', '1').accept('image/png').expect(406).expect('vary', 'Accept');
  });

  test.each(['1b', '7f', '9b', '61c', '202e', '2066'])('U+%s is escaped', async (code) => {
    const character = String.fromCharCode(Number.parseInt(code, 16));
    const answers = [
      await text('/cryptarithm/batch', `A${character}=1`),
      await text('/grid/batch', `1${character}34`),
      await text('/grid', `{"text":${character}}`),
      await text(`/grid?${encodeURIComponent(character)}=1`, '1'),
    ];
    for (const answer of answers) expect(answer).not.toContain(character);
    expect(answers[0]).toContain(`\\u${code.padStart(4, '0')}`);
  });

  test('but a route with one type gives it', async () => {
    const book = post('/book').accept('application/json');
    await book.send({ puzzles: [SUDOKU] }).expect('content-type', 'application/pdf');
  });

  test('quality values count, and a browser gets JSON', async () => {
    await raw('/grid', '1')
      .accept('application/json;q=0.1, text/*')
      .expect('content-type', /^text\/plain/);
    await raw('/grid', '1').accept('text/html,application/xml;q=0.9,*/*;q=0.8').expect('content-type', /json/);
  });
});

describe('bad requests get a problem that names the cause', () => {
  const json = (path, body) => raw(path, body, 'application/json');
  const multipart = (body, type = 'multipart/form-data; boundary=b') => raw('/grid', body, type);
  const PART = '--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n1234';
  test.each([
    [400, 'invalid_request', /not valid JSON/, () => json('/grid', '{"text":')],
    [400, 'invalid_request', /must be an object/, () => json('/grid', '[[1]]')],
    [400, 'invalid_request', /puzzle or operands/, () => json('/cryptarithm', '{}')],
    [400, 'invalid_request', /not both/, () => post('/grid').send({ text: '1', cells: [[1]] })],
    [400, 'invalid_request', /result/, () => post('/cryptarithm').send({ operands: ['A'] })],
    [
      400,
      'invalid_request',
      /cells\[0\]\[0\] must be a whole number or "#"/,
      () => post('/grid').send({ cells: [['1']] }),
    ],
    [400, 'invalid_request', /"limt"/, () => raw('/cryptarithm?limt=3', PUZZLE)],
    [400, 'invalid_request', /"__proto__"/, () => json('/grid', '{"text":"1","__proto__":{}}')],
    [400, 'invalid_request', /"toString"/, () => post('/grid').field('file', '1').field('toString', '1')],
    [400, 'invalid_request', /distinct must be true or false/, () => raw('/cryptarithm?distinct=maybe', PUZZLE)],
    [400, 'invalid_request', /limit/, () => raw('/cryptarithm?limit=1.5', PUZZLE)],
    [400, 'invalid_request', /twice/, () => raw('/cryptarithm?base=8&base=9', PUZZLE)],
    [400, 'invalid_request', /T:9/, () => raw('/cryptarithm?fixed=T', PUZZLE)],
    [
      400,
      'invalid_request',
      /1,000 letters/,
      () => post('/cryptarithm/batch').send({ puzzles: [], fixed: { ['A'.repeat(1001)]: 1 } }),
    ],
    [400, 'invalid_request', /60,000/, () => raw('/cryptarithm?timeoutMs=60001', PUZZLE)],
    [400, 'invalid_request', /100,000/, () => raw('/cryptarithm?limit=100001', PUZZLE)],
    [400, 'invalid_request', /numbrix/, () => raw('/grid/solve?kind=chess', SUDOKU)],
    [400, 'invalid_request', /--data-binary/, () => post('/cryptarithm').type('form').send({ puzzle: PUZZLE })],
    [400, 'invalid_request', /named file/, () => post('/grid').field('format', 'chars')],
    [400, 'invalid_request', /several/, () => post('/grid').field('file', '1').field('file', '2')],
    [400, 'invalid_request', /malformed/, () => multipart(PART)],
    [400, 'invalid_request', /malformed/, () => multipart('nothing like it')],
    [400, 'invalid_request', /malformed/, () => multipart(PART, 'multipart/form-data')],
    [400, 'invalid_request', /1,000,000 arrays/, () => json('/grid', `{"cells":[${'[]'.repeat(1_000_001)}`)],
    [400, 'invalid_request', /malformed/, () => service.api.get('/docs/static/%zz')],
    [404, 'not_found', /\/docs/, () => service.api.get('/nothing')],
    [404, 'not_found', /\/docs/, () => json('/nothing', '{')],
    [404, 'not_found', /\/docs/, () => service.api.get('/docs/static/nothing')],
    [405, 'method_not_allowed', /takes POST/, () => service.api.put('/grid').expect('allow', 'POST')],
    [405, 'method_not_allowed', /takes GET/, () => post('/health')],
    [406, 'not_acceptable', /image\/svg/, () => raw('/grid', '1').accept('application/x-ndjson')],
    [413, 'body_too_large', /2 MiB/, () => raw('/grid', '1'.repeat(2 ** 21 + 1))],
    [413, 'body_too_large', /16 MiB/, () => raw('/grid/batch', '1'.repeat(2 ** 24 + 1))],
    [415, 'unsupported_media_type', /image\/png/, () => raw('/grid', Buffer.from('x'), 'image/png')],
    [415, 'unsupported_media_type', /Content-Type|content type/, () => raw('/grid', Buffer.from('x'), 'nonsense')],
    [
      415,
      'unsupported_media_type',
      /gzip/,
      () => raw('/grid', '1').set('content-encoding', 'gzip').expect('accept-encoding', 'identity'),
    ],
    [415, 'unsupported_media_type', /charset/, () => raw('/grid', '1', 'text/plain; charset=runes')],
    [422, 'empty_puzzle', /no grid/, () => post('/grid')],
    [422, 'syntax_error', /one word/, () => post('/cryptarithm').send({ operands: ['A*B'], result: 'C' })],
    [422, 'invalid_character', /UTF-8/, () => raw('/grid', utf16('1234').subarray(0, -1))],
    [422, 'too_large', /100,000 puzzles/, () => post('/grid/batch').send({ puzzles: Array(100_001).fill('1') })],
    [431, 'headers_too_large', /body/, () => post(`/grid?${'x'.repeat(20_000)}`)],
  ])('%i %s %s', async (status, code, detail, send) => {
    const { body } = await send()
      .expect(status)
      .expect('content-type', /^application\/problem\+json/);
    expect(body).toMatchObject({ status, code, title: expect.any(String), detail: expect.stringMatching(detail) });
    expect(body.type).toBe(`urn:cryptogrid:problem:${code}`);
  });

  test.each([
    ['/grid', 8_000_000, 413],
    ['/nothing', 8_000_000, 404],
  ])('an upload to %s that asks to close the connection still gets its refusal', async (path, length, status) => {
    const socket = connect(new URL(service.url).port, '127.0.0.1');
    const head = `POST ${path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: ${length}\r\n\r\n`;
    // Like many clients, it reads nothing until it has written everything.
    await promisify(socket.write.bind(socket))(head + '1'.repeat(length));
    expect(String(Buffer.concat(await socket.toArray()))).toMatch(new RegExp(`^HTTP/1.1 ${status} .*"code"`, 's'));
  });

  test('a body of unknown length is refused as it grows', async () => {
    const body = new Blob(['1'.repeat(3_000_000)]).stream();
    const response = await fetch(`${service.url}/grid`, { method: 'POST', body, duplex: 'half' });
    expect((await response.json()).code).toBe('body_too_large');
  });

  test('a position is given', async () => {
    expect((await raw('/grid', '12\r\n3$')).body).toMatchObject({ code: 'invalid_character', line: 2, column: 2 });
  });
});
