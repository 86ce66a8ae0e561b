// The page in real windows, for what Playwright cannot do: WebKitGTK, and a drag from another program.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildPage } from '../../scripts/build-page.mjs';
import { LAUNCHERS } from '../support/browser.mjs';
import { freePort, run, scratchFolder } from '../support/programs.mjs';
import { ROOT, startServer, until } from '../support/server.mjs';

const SUM = 'SEND + MORE = MONEY';
const [folder, removeFolder] = scratchFolder();
const env = { ...process.env, HOME: folder, NO_AT_BRIDGE: '1' };
const children = [];
let server;

function start(program, ...args) {
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  children.push(child);
  return child;
}

beforeAll(async () => {
  await buildPage();
  server = await startServer();
  const [display] = await once(start('Xvfb', '-displayfd', '1', '-screen', '0', '1600x900x24').stdout, 'data');
  env.DISPLAY = `:${Number(display)}`;
  const file = join(folder, 'sum.txt');
  writeFileSync(file, `\ufeff${SUM}`, 'utf16le');
  // Only the system's Python has GTK.
  await once(start('/usr/bin/python3', join(ROOT, 'test/support/drag-source.py'), file, '1400', '0').stdout, 'data');
});
afterAll(async () => {
  for (const { pid } of children.reverse()) process.kill(-pid);
  await server?.stop();
  removeFolder();
});

/** Drags the file onto the page, and lets go once the page knows of it. `evaluate` runs an expression there. */
async function dropFile(evaluate) {
  const mouse = (steps) => run('xdotool', `${steps} sleep 0.2`.split(' '), { env });
  await evaluate('addEventListener("dragover", () => { window.overs = (window.overs ?? 0) + 1 })');
  mouse('mousemove 1500 100 mousedown 1 sleep 0.2 mousemove 1420 100');
  await until(() => {
    mouse('mousemove 300 400 sleep 0.2 mousemove 290 400');
    return evaluate('window.overs > 2');
  }, 'the drag to arrive');
  mouse('mouseup 1');
}

test('Firefox takes a file that is dragged from another program', async () => {
  const browser = await LAUNCHERS.firefox({ headless: false, env });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: null });
  await page.goto(`${server.url}/play`);
  await dropFile((expression) => page.evaluate(expression));
  expect(await until(() => page.locator('textarea').inputValue(), 'the text')).toBe(SUM);
});

/** Gives a function that sends a WebDriver command to a new session. */
async function startWebKit() {
  const port = await freePort();
  start('WebKitWebDriver', `--port=${port}`);
  async function send(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false), 'the driver');
  const { sessionId } = await send('', {
    capabilities: { alwaysMatch: { timeouts: { implicit: 60_000, script: 60_000 } } },
  });
  return (command, body) => send(`/${sessionId}/${command}`, body);
}

test('in WebKitGTK, which withholds a dropped file, one is opened and shared, and a book downloaded', async () => {
  const send = await startWebKit();
  const evaluate = (script) => send('execute/sync', { script, args: [] });
  const find = async (value) => Object.values(await send('element', { using: 'xpath', value }))[0];
  // An answer that moved the button would lose the click.
  const atRest = '//body[not(.//*[@aria-busy="true" or contains(@class, "busy")])]';
  const press = async (name) =>
    send(`element/${await find(`${atRest}//button[normalize-space()="${name}"][not(@aria-disabled="true")]`)}/click`);
  async function audit() {
    await find(atRest);
    await evaluate(createRequire(import.meta.url)('axe-core').source);
    const { violations } = await evaluate("return axe.run({ resultTypes: ['violations'] })");
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
  await send('url', { url: `${server.url}/play` });
  await dropFile((expression) => evaluate(`return ${expression}`));
  await find('//p[contains(., "does not hand over a dropped file")]');
  expect(await evaluate('return document.querySelector("textarea").value')).toBe('');
  await send(`element/${await find('//input[@type="file"][not(@accept)]')}/value`, { text: join(folder, 'sum.txt') });
  await press('Play it');
  await press('Share');
  await find('//input[@readonly]');
  await audit();
  const url = await evaluate('return document.querySelector("input[readonly]").value');

  await press('New');
  await press('Download the book');
  const book = join(folder, 'puzzles.pdf');
  await until(() => existsSync(book) && /^%PDF-.*%%EOF\s*$/s.test(readFileSync(book, 'latin1')), 'the book');
  await audit();

  await evaluate('localStorage.clear()');
  await send('url', { url: 'about:blank' });
  await send('url', { url });
  await find('//*[contains(@class, "play")]//*[@data-key="Y"]');
});
