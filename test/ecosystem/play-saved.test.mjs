import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SUDOKU } from '../support/app.mjs';
import { PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const VERSION_1 = JSON.parse(readFileSync(new URL('../web/version-1.json', import.meta.url), 'utf8'));

function openWith(items, options) {
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  return site.open({ ...options, storageState: { cookies: [], origins: [{ origin: site.server.url, localStorage }] } });
}
const gamesOf = (user) =>
  user.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, json]) => (key.includes('.game.') ? JSON.parse(json) : [])),
  );
async function load(user, buffer) {
  const [chooser] = await Promise.all([user.page.waitForEvent('filechooser'), user.press('Load games')]);
  await chooser.setFiles({ name: 'mine.json', mimeType: '', buffer });
}

test('all games go to a file and come back, beside those that are there', async () => {
  const later = { 'cryptogrid.game.later': { version: 99 }, 'cryptogrid.removed.killer': { version: 1 } };
  const home = await openWith({ ...VERSION_1.storage, ...later });
  const saved = (await gamesOf(home)).filter(({ version }) => version === 1);
  const { bytes } = await home.download(() => home.press('Save all to a file'));
  expect(bytes.toString()).toContain('{"version":99}');

  const away = await site.open(PHONE);
  await away.drop('games.json', bytes);
  await away.sees(`Added ${saved.length} games. 1 game in the file cannot be read`);
  await away.press('Show my games');
  await away.sees('Removed games (1)');
  expect(await gamesOf(away)).toEqual(expect.arrayContaining(saved));
  await away.audit();

  await home.press('Redo');
  const moved = await gamesOf(home);
  await load(home, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(bytes), null, 2)}`, 'utf16le'));
  await home.sees(`Added 1 game. This browser already had ${saved.length - 1}`);
  expect(await gamesOf(home)).toEqual(expect.arrayContaining([...moved, ...saved]));

  for (const [file, message] of [
    [bytes.subarray(0, -9), 'mine.json is damaged or cut short'],
    [Buffer.from(SUDOKU), 'mine.json is not a file of saved games'],
    [Buffer.from(JSON.stringify({ ...JSON.parse(bytes), version: 9 })), 'a later release'],
    [Buffer.concat([bytes, Buffer.alloc(20e6, ' ')]), 'over 20 MB'],
  ]) {
    await load(home, file);
    await home.sees(message);
  }
  expect(await gamesOf(home)).toHaveLength(moved.length + 1);
});

test('the browser is asked to keep its storage once there is a game, and not before', async () => {
  const user = await site.open();
  await user.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await user.page.reload();
  await user.goTo('Play');
  expect(await user.page.evaluate('asked')).toBe(0);
  await user.play(SUDOKU);
  await user.cell('r1c3').click();
  await user.keys('4');
  expect(await user.page.evaluate('asked')).toBe(1);
});

test('games can be told apart, and removing them keeps the focus', async () => {
  const game = { ...VERSION_1.storage['cryptogrid.game.killer'], label: 'Little killer · Diabolical · 2031-12-25' };
  const items = {
    'cryptogrid.game.a': { ...game, playedAt: 2e12 },
    'cryptogrid.game.b': { ...game, playedAt: 1.9e12 },
  };
  const user = await openWith(items, PHONE);
  for (const text of ['  TO\n+ GO\n----\n OUT', '  ?7\n× 39\n----\n ?0?\n??1\n----\n?613', SUDOKU])
    await user.play(text);
  const rows = user.page.locator('.games li');
  expect(await rows.locator('strong').allTextContents()).toEqual([
    'Killer Sudoku 4×4',
    'Killer Sudoku 4×4',
    '?7 × 39, ?0?, ??1, ?613',
    'TO + GO, OUT',
  ]);
  expect(await rows.first().textContent()).toMatch(/2031-12-25.*2033/);
  expect(
    await rows.locator('.muted').evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth)),
  ).toBe(false);

  const isFocusInList = () => user.page.evaluate(() => !!document.activeElement.closest('.games'));
  await user.button('Remove TO + GO, OUT').press('Enter');
  expect(await isFocusInList()).toBe(true);
  await user.page.reload();
  await user.button('Save all to a file').press('Shift+Tab');
  await user.keys('Enter');
  user.page.once('dialog', (question) => question.accept());
  await user.button('Delete these for good').press('Enter');
  await expect.poll(isFocusInList).toBe(true);
});

test('an explanation stays open, and keys leave the game alone, while another view is looked at', async () => {
  const user = await site.open();
  await user.play(SUDOKU);
  await user.cell('r1c3').click();
  await user.goTo('New');
  await user.keys('9');
  await user.goTo('Play');
  await user.hears('r1c3', 'empty');
  await user.press('Explain');
  await user.press('Next step');
  await user.goTo('New');
  await user.keys('ArrowRight', 'Escape');
  await user.goTo('Play');
  await user.sees('Step 2 of');
});

test('with text twice as large, no view of a phone scrolls sideways', async () => {
  const user = await openWith(VERSION_1.storage, { ...PHONE, viewport: { width: 360, height: 720 } });
  await user.page.locator('html').evaluate(({ style }) => style.setProperty('font-size', '200%'));
  for (const view of ['Play', 'Solve', 'New']) {
    await user.goTo(view);
    if (view === 'Solve') {
      await user.press('Killer');
      await user.untilRead();
    }
    await user.page.locator('details').evaluateAll((all) => all.map((each) => each.setAttribute('open', '')));
    await user.audit();
    const spilt = await user.page
      .locator('button, .brand')
      .evaluateAll((all) =>
        all
          .filter((each) => each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflow === 'visible')
          .map((each) => each.textContent),
      );
    expect(spilt).toEqual([]);
  }
});
