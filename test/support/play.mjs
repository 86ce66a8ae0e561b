import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildPage } from '../../scripts/build-page.mjs';
import { accessibilityFaults, BROWSER, DESKTOP, startBrowser } from './browser.mjs';
import { scratchFolder } from './programs.mjs';
import { startServer, until } from './server.mjs';

/** The page at /play, as someone uses it. */
function userOf(page, folder) {
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const cell = (key) => page.locator(`[data-key="${key}"]`).first();
  const sees = (text) => page.getByText(text).last().waitFor();
  const goTo = (view) => page.getByRole('navigation').getByRole('button', { name: view }).click();
  const editor = page.getByRole('textbox', { name: 'Puzzle', exact: true });
  let holds = 0;
  /**
   * Waits until the page waits for nothing. An answer moves what is on it, and if that comes between a button's going
   * down and its coming up, the click is lost and the driver does not notice.
   */
  async function rest() {
    if (holds === 0) await expect.poll(() => page.locator('.busy, [aria-busy="true"]').allTextContents()).toEqual([]);
  }
  async function atRest(act) {
    await rest();
    await act();
    await rest();
  }
  const click = (locator) => atRest(() => locator.click());
  const press = (name) => click(button(name));
  const untilRead = () => atRest(() => page.locator('.preview:not(.stale) .board').waitFor());
  async function enter(text) {
    await goTo('Solve');
    await editor.fill(text);
  }
  return {
    page,
    button,
    cell,
    sees,
    goTo,
    editor,
    enter,
    untilRead,
    rest,
    click,
    press,
    /** Playwright cannot touch in Firefox, so there this clicks. */
    tap: (locator) => (BROWSER === 'firefox' ? click(locator) : atRest(() => locator.tap())),
    /** Holds back some requests, and so waits for no rest, until the function that it returns is called. */
    async hold(pattern) {
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      await page.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
      holds++;
      return () => {
        holds--;
        release();
      };
    },
    /** Drops a file from the disk. Only Chromium lets a driver begin a drag outside the page; in Firefox a script does. */
    async drop(name, bytes) {
      const file = join(folder, name);
      writeFileSync(file, bytes);
      if (BROWSER === 'firefox') return page.locator('.top').drop({ files: file });
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: [file], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 20, y: 20, data });
    },
    /** The file that `act` downloads. In Firefox, Playwright misses the event, so this watches the folder. */
    async download(act) {
      const old = readdirSync(folder);
      await act();
      return until(() => {
        const [name, ...others] = readdirSync(folder).filter((each) => !old.includes(each));
        if (!name || others.length > 0 || /\.(part|crdownload)$/.test(name)) return false;
        const bytes = readFileSync(join(folder, name));
        return bytes.length > 0 && { bytes };
      }, 'a download');
    },
    /** Axe finds nothing serious, and the page does not scroll sideways. */
    async audit() {
      await rest();
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async play(text) {
      await enter(text);
      await press('Play it');
    },
    /** What a screen reader says of a cell. */
    hears: (key, label) => expect.poll(() => cell(key).locator('.unseen').textContent()).toMatch(label),
    /** The keys of the cells that have a class, in reading order. */
    lit: (light) => page.locator(`.cell.${light}`).evaluateAll((cells) => cells.map(({ dataset }) => dataset.key)),
    values: async () => (await page.locator('.cell .value').allTextContents()).join(' '),
  };
}

/** A service and a browser for one file. A test fails if its page throws, breaks its policy or loads from elsewhere. */
export function usePlay() {
  const site = {};
  const [folder, removeFolder] = scratchFolder();
  let browser;
  let faults = [];
  beforeAll(async () => {
    await buildPage();
    [site.server, browser] = await Promise.all([startServer(), startBrowser({ downloadsPath: folder })]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site.server?.stop(), removeFolder()]));

  /** Opens the page in a new profile, or in a new tab of `beside`'s. */
  site.open = async ({ url = `${site.server.url}/play`, beside, ...options } = {}) => {
    const context = beside?.page.context() ?? (await browser.newContext({ ...DESKTOP, ...options }));
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    const home = url.slice(0, url.indexOf('/play'));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(`${home}/`)) faults.push(request.url());
    });
    // Firefox cannot be told to prefer a scheme, but every colour of the page follows this property.
    if (BROWSER === 'firefox' && options.colorScheme)
      await page.addInitScript(
        (colorScheme) =>
          addEventListener('DOMContentLoaded', () => Object.assign(document.documentElement.style, { colorScheme })),
        options.colorScheme,
      );
    await page.goto(url);
    const user = userOf(page, folder);
    await user.rest();
    return user;
  };
  return site;
}
