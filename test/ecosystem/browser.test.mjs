import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DESKTOP, startBrowser } from '../support/browser.mjs';
import { examplesOf, OPERATIONS } from '../support/openapi.mjs';
import { startServer } from '../support/server.mjs';

let server;
let browser;
let page;
const origins = new Set();
const errors = [];

beforeAll(async () => {
  server = await startServer();
  browser = await startBrowser();
  page = await browser.newPage(DESKTOP);
  page.setDefaultTimeout(90_000);
  page.on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
});

afterAll(async () => {
  await browser?.close();
  await server.stop();
});

async function open(path, tab = page) {
  await tab.goto(server.url);
  const block = tab.locator('.opblock', { has: tab.locator(`[data-path="${path}"]`) });
  await block.locator('.opblock-summary-control').click();
  return block;
}

async function execute(block, path) {
  const answered = block.page().waitForResponse((response) => new URL(response.url()).pathname === path);
  await block.getByRole('button', { name: 'Execute' }).click();
  const response = await answered;
  expect(response.status(), await response.text()).toBe(200);
  await block.locator('.live-responses-table').waitFor();
  return response;
}

const chooseBodyType = (block, type) =>
  block.locator('.opblock-section-request-body select.content-type').selectOption(type);
const chooseAnswerType = (block, type) => block.locator('[data-code="200"] select.content-type').selectOption(type);
const option = (block, name) => block.locator(`[data-param-name="${name}"] :is(input, select)`);
const untilBodyIs = (block, text) => expect.poll(() => block.locator('textarea').inputValue()).toBe(text);

test.each(OPERATIONS)('every example of $path runs', async (operation) => {
  const { path } = operation;
  const { json: examples, text: textExample } = examplesOf(operation);
  const block = await open(path);
  for (const [name, example] of Object.entries(examples)) {
    await block.locator('.examples-select select').selectOption(name);
    await untilBodyIs(block, JSON.stringify(example, null, 2));
    expect((await execute(block, path)).request().postDataJSON()).toEqual(example);
  }
  if (!textExample) return;
  await chooseBodyType(block, 'text/plain');
  await untilBodyIs(block, textExample);
  expect((await execute(block, path)).request().postData()).toBe(textExample);
});

test.each(['/health', '/ready', '/metrics'])('%s runs', async (path) => {
  await execute(await open(path), path);
});

test('a file can be picked and uploaded', async () => {
  const block = await open('/grid');
  await chooseBodyType(block, 'multipart/form-data');
  const file = { name: 'grid.txt', mimeType: 'text/plain', buffer: Buffer.from('A-\r\n01') };
  await block.locator('input[type=file]').setInputFiles(file);
  expect(await (await execute(block, '/grid')).json()).toMatchObject({ size: 2, sum: 11 });
});

async function download(block) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    block.getByRole('link', { name: 'Download' }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'latin1') };
}

test('an option that is set in the form takes effect on the example', async () => {
  const sum = await open('/cryptarithm');
  await option(sum, 'leadingZeros').selectOption('true');
  expect(await (await execute(sum, '/cryptarithm')).json()).toMatchObject({ count: 25 });

  const generator = await open('/grid/generate');
  await option(generator, 'kind').selectOption('hidato');
  await option(generator, 'size').fill('4');
  await option(generator, 'seed').fill('Monday');
  const made = await execute(generator, '/grid/generate');
  expect(await made.json()).toMatchObject({ kind: 'hidato', size: 4, seed: 'Monday' });
  expect(new URL(made.url()).search).toBe('?kind=hidato&size=4&seed=Monday');
});

test('a grid can be pasted into the box that is shown first', async () => {
  const block = await open('/grid/solve');
  const rows = '1..4\n.4..\n2..3\n...1';
  const validJson = ['1004040020030001', '[[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,0,0,1]]'];
  for (const text of [rows, ...validJson, `{\n  "text": "${rows}"\n}`]) {
    await block.locator('textarea').fill(text);
    expect(await (await execute(block, '/grid/solve')).json(), text).toMatchObject({ size: 4, count: 1 });
  }
});

test('a book can be downloaded', async () => {
  const block = await open('/book');
  await execute(block, '/book');
  expect(await download(block)).toEqual({
    name: expect.any(String),
    text: expect.stringMatching(/^%PDF-.*%%EOF\s*$/s),
  });
});

test('an answer can be asked for as text', async () => {
  const block = await open('/cryptarithm');
  await chooseAnswerType(block, 'text/plain');
  await execute(block, '/cryptarithm');
  expect(await block.locator('.live-responses-table pre').first().textContent()).toMatch(/^S: 9, E: 5/);
});

test('after an upload, the JSON box has its example again', async () => {
  const block = await open('/grid');
  const example = await block.locator('textarea').inputValue();
  await chooseBodyType(block, 'multipart/form-data');
  await block
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('1') });
  await execute(block, '/grid');
  await chooseBodyType(block, 'application/json');
  await untilBodyIs(block, example);
});

test('the page has a guide and a link to /play', async () => {
  await open('/grid/solve');
  const guide = page.locator('.info');
  expect(await guide.textContent()).toMatch(/unary plus.*SEND\+MORE==\+MONEY.*once in each row/s);
  expect(await guide.getByRole('link', { name: 'the puzzle page' }).getAttribute('href')).toBe('/play');
});

test('nothing was loaded from elsewhere, and no script failed', () => {
  expect([...origins]).toEqual([server.url]);
  expect(errors).toEqual([]);
});
