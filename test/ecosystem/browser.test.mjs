import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROUTES } from '../../src/http/routes.ts';
import { findProgram } from '../support/programs.mjs';
import { startServer } from '../support/server.mjs';

let server;
let browser;
let page;
const origins = new Set();

beforeAll(async () => {
  server = await startServer();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findProgram('chromium') });
  page = await browser.newPage();
  page.on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
});

afterAll(async () => {
  await browser?.close();
  await server.stop();
});

async function open(path) {
  await page.goto(server.url);
  const block = page.locator('.opblock', { has: page.locator(`[data-path="${path}"]`) });
  await block.locator('.opblock-summary-control').click();
  return block;
}

async function execute(block, path) {
  const answered = page.waitForResponse((response) => new URL(response.url()).pathname === path);
  await block.getByRole('button', { name: 'Execute' }).click();
  const response = await answered;
  expect(response.status(), await response.text()).toBe(200);
  await block.locator('.live-responses-table').waitFor();
  return response;
}

const chooseBodyType = (block, type) =>
  block.locator('.opblock-section-request-body select.content-type').selectOption(type);
const untilBodyIs = (block, text) =>
  expect.poll(() => block.locator('textarea').inputValue(), { timeout: 20_000 }).toBe(text);

test.each(ROUTES)('every example of $path runs', async ({ path, examples, textExample }) => {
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

test('nothing was loaded from elsewhere', () => {
  expect([...origins]).toEqual([server.url]);
});
