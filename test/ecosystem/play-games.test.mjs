import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';
import { SUDOKU } from '../support/app.mjs';
import { DESKTOP, PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const VERSION_1 = JSON.parse(readFileSync(new URL('../web/version-1.json', import.meta.url), 'utf8'));

test('a Sudoku is played by keyboard, with marks, undo, mistakes and a hint', async () => {
  const user = await site.open();
  await user.play(SUDOKU);
  await user.keys('ArrowRight', '9', 'ArrowRight', 'ArrowRight', 'Shift+Digit1', 'Space', '2', '4', 'Space');
  await user.hears('r1c1', 'given 5');
  await user.hears('r1c3', 'empty, marks 1 2 4');
  await user.keys('ArrowRight', '2');
  await user.hears('r1c3', /marks 1 4$/);
  expect(await user.lit('wrong')).toEqual([]);
  await user.press('Check');
  await user.hears('r1c4', '2, at fault');

  await user.keys('Control+z');
  await user.hears('r1c3', 'marks 1 2 4');
  await user.page.reload();
  await user.press('Redo');
  await user.hears('r1c4', /column 4, 2$/);
  await user.press('Undo');

  await user.keys('?');
  await user.button('Fill it in').waitFor();
  const [step] = (await (await site.server.post('/grid/hint', { text: SUDOKU })).json()).steps;
  const keysOf = (cells) => cells.map(({ row, column }) => `r${row}c${column}`).sort();
  expect((await user.page.locator('.stepper :is(h2, .argument)').allTextContents()).join('. ')).toBe(step.text);
  expect(await user.lit('reason')).toEqual(keysOf(step.because));
  expect(await user.lit('target')).toEqual(keysOf(step.placed));
  await user.press('Fill it in');
  await user.hears(keysOf(step.placed)[0], new RegExp(`, ${step.placed[0].value}$`));

  const before = await user.values();
  await user.press('Explain');
  await user.press('Last step');
  await user.sees('That solves it.');
  await user.press('Close');
  expect(await user.values()).toBe(before);
});

test.each([
  ['a killer', JSON.stringify(VERSION_1.links[0].holds.puzzle.grid)],
  ['pencil marks', '1 23 23 4\n3 4 12 2\n2 1 4 3\n4 23 23 1'],
  ['a board with holes', 'X 4 6 X\n- - - 8\n1 - - 10'],
  ['long working', '  ?7\n× 39\n----\n ?0?\n??1\n----\n?613'],
])('hints alone solve %s', async (_, text) => {
  const user = await site.open();
  await user.play(text);
  while ((await user.page.locator('.cell:not(:has(.value))').count()) > 0) {
    await user.press('Hint');
    await user.page.locator('.stepper').waitFor();
    if (await user.button('Last step').isVisible()) await user.press('Last step');
    await user.press('Fill it in');
  }
  await user.sees('Solved.');
});

test('on a phone, a magic square takes any integers, and a path its next number', async () => {
  const user = await site.open(PHONE);
  const tap = async (key, ...names) => {
    await user.tap(user.cell(key));
    for (const name of names) await user.tap(user.button(name));
  };
  await user.play('{"kind":"magic","values":"any","cells":[[30,-40,10],[-20,null,20],[-10,40,null]]}');
  await tap('r3c3', '−', '3', '0');
  await user.hears('r3c3', /, -30$/);
  await user.tap(user.button('Undo'));
  await user.hears('r3c3', 'empty');
  await user.tap(user.button('Redo'));
  await tap('r2c2', '1', 'End the number');
  await user.sees('Not quite.');
  await tap('r2c2', '0');
  await user.sees('Solved.');

  await user.goTo('Solve');
  await user.press('Hidato');
  await user.untilRead();
  await user.press('Play it');
  await tap('r2c3', '24');
  await user.hears('r2c3', /, 24$/);
});

test("a cryptarithm's letter is filled everywhere at once, and only wrong digits are blamed", async () => {
  const user = await site.open();
  await user.play('SEND+MORE=MONEY');
  await user.keys('m', '1', 'e', '4', 's', '9');
  expect(await user.values()).toBe('9 4 1 4 1 4');
  await user.press('Check');
  await user.sees('One entry is wrong.');
  expect(await user.lit('wrong')).toEqual(['E', 'E', 'E']);
  await user.keys(...'e5n6d7o0r8y2');
  await user.sees('Solved.');

  await user.play('A + B = 9');
  await user.keys('a', '1', 'b', '2');
  await user.press('Check');
  await user.sees('not all at once');
});

test('a Check that comes before the verdict on a full board is not replaced by it', async () => {
  const user = await site.open();
  await user.page.clock.install();
  await user.play('{"kind":"magic","values":"any","cells":[[2,7,6],[9,null,1],[4,3,8]]}');
  await user.page.clock.pauseAt(Date.now() + 3_600_000);
  await user.cell('r2c2').click();
  await user.keys('4');
  await user.page.clock.runFor(500);
  await user.press('Check');
  await user.page.clock.runFor(5000);
  await user.rest();
  expect(await user.page.locator('.note.bad').textContent()).toBe('One entry is wrong.');
});

test("today's puzzle is the date's, and its link opens beside a game in progress", async () => {
  const user = await site.open({ timezoneId: 'Pacific/Auckland' });
  await user.page.clock.setFixedTime('2031-03-04T20:00:00Z');
  await user.goTo('New');
  await user.page.getByRole('radio', { name: /^Jigsaw/ }).check();
  await user.page.getByLabel('Size').selectOption('6');
  await user.page.getByLabel('Difficulty').selectOption('easy');

  await user.press('Today’s puzzle');
  await user.sees('Easy · 2031-03-05');
  const order = { variant: 'jigsaw', size: 6, difficulty: 'easy', seed: '2031-03-05' };
  const { cells } = await (await site.server.post('/grid/generate', order)).json();
  const givens = cells.flat().filter(Boolean).join(' ');
  expect(await user.values()).toBe(givens);
  await user.press('Share');
  const url = await user.page.getByLabel('It holds the puzzle').inputValue();

  const friend = await site.open();
  await friend.play(SUDOKU);
  await friend.cell('r1c3').click();
  await friend.keys('4');
  const tab = await site.open({ url, beside: friend });
  await tab.sees('Easy · 2031-03-05');
  expect(await tab.values()).toBe(givens);
  await friend.page.reload();
  await friend.hears('r1c3', /, 4$/);
  await tab.page.getByRole('button', { name: /^Sudoku 9×9/ }).click();
  await tab.hears('r1c3', /, 4$/);
  await tab.page.goto(url.slice(0, -20));
  await tab.sees('This link is damaged');
  await tab.hears('r1c3', /, 4$/);
});

test('a pasted request keeps its known digits, in play and in its link, and a check explains nothing', async () => {
  const user = await site.open();
  await user.page.route('**/explain', (route) => route.abort());
  await user.play('{"puzzle": "a + b = 9", "fixed": {"a": 4}}');
  await user.press('Share');
  const url = await user.page.getByLabel('It holds the puzzle').inputValue();
  await user.keys('b', '3');
  await user.press('Check');
  await user.sees('One entry is wrong.');
  await user.keys('5');
  await user.sees('Solved.');
  const friend = await site.open({ url: `${url}).` });
  await expect.poll(friend.values).toBe('4');
});

test('a Sudoku with letters is played with them, from its link too, and undone on any keyboard', async () => {
  const user = await site.open();
  await user.play(`123456789ABC${'.'.repeat(132)}`);
  await user.press('Share');
  const friend = await site.open({ url: await user.page.getByLabel('It holds the puzzle').inputValue() });
  await friend.cell('r2c1').click();
  await friend.keys('c');
  await friend.hears('r2c1', /, C$/);
  await friend.press('Check');
  await friend.sees('No mistakes so far.');
  await friend.page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await friend.hears('r2c1', 'empty');
});

test('two tabs lose none of each other’s typing', async () => {
  const first = await site.open();
  await first.play(`1 2 3 4 5 6 7 8 9 10 11 12${'\n. . . . . . . . . . . .'.repeat(11)}`);
  await first.cell('r2c1').click();
  await first.keys('1');
  const second = await site.open({ beside: first });
  await second.cell('r3c1').click();
  await second.keys('7');
  await first.hears('r3c1', /, 7$/);
  await first.keys('2');
  await second.hears('r2c1', /, 2$/);
  await second.hears('r3c1', /, 7$/);

  // A move that cannot be stored outlives what the other tab stores.
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await first.keys('9');
  await second.play('A + 1 = 3');
  await first.sees('A + 1 = 3');
  await first.hears('r2c1', /, 9$/);

  await first.page.reload();
  await first.goTo('Solve');
  expect(await first.editor.inputValue()).toMatch(/^1 2 3/);
});

test('Back and Forward move between views', async () => {
  const user = await site.open();
  await user.play(SUDOKU);
  await user.play('A + 1 = 3');
  await user.page.goBack();
  expect(await user.editor.inputValue()).toBe('A + 1 = 3');
  await user.page.goBack();
  await user.hears('r1c1', 'given 5');
  expect(await user.page.title()).toBe('Sudoku 9×9 · cryptogrid');
  await user.page.goForward();
  await user.page.goForward();
  await user.hears('A', 'empty');
});

const storedGames = (user) => user.page.evaluate(() => Object.keys(localStorage).filter((key) => /\.game\./.test(key)));

test('a double tap removes one game, and each removed game is put back by name, after a reload too', async () => {
  const user = await site.open(PHONE);
  for (const sum of ['A + 1 = 3', 'B + 1 = 4', 'C + 1 = 5', 'D + 1 = 6']) await user.play(sum);
  const cross = user.page.getByRole('button', { name: /^Remove/ }).first();
  await cross.scrollIntoViewIfNeeded();
  const { x, y } = await cross.boundingBox();
  await user.page.mouse.dblclick(x + 9, y + 9);
  expect(await storedGames(user)).toHaveLength(4);
  expect(await user.page.getByRole('button', { name: /^Put back/ }).count()).toBe(1);
  await user.press('Remove A + 1 = 3');

  await user.page.reload();
  await user.page.getByText('Removed games (2)').click();
  await user.page.getByRole('button', { name: /^Put back C \+ 1 = 5/ }).click();
  await user.sees('Removed games (1)');
  await user.press('Delete these for good');
  expect(await storedGames(user)).toHaveLength(4);
  user.page.once('dialog', (question) => question.accept());
  await user.press('Delete these for good');
  expect(await storedGames(user)).toHaveLength(3);
});

test('a tab learns of a removal, and putting a game back loses no move', async () => {
  const player = await site.open();
  await player.play(SUDOKU);
  const remover = await site.open({ beside: player });
  await remover.play('A + 1 = 3');
  await remover.press('Remove Sudoku 9×9');
  await player.sees('This game was removed');
  await player.cell('r1c3').click();
  await player.keys('4');
  await remover.sees(/^1 of 51 filled/);

  // A tab that the browser has frozen hears nothing of the others.
  const frozen = await site.open({ beside: player });
  await frozen.page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await frozen.page.reload();
  await player.keys('ArrowRight', '6');
  await frozen.press('Remove Sudoku 9×9');
  await player.sees('This game was removed');
  await player.keys('ArrowDown', 'ArrowLeft', '2');
  await frozen.page.getByRole('button', { name: /^Put back Sudoku/ }).click();
  await player.page.reload();
  await player.hears('r1c4', /, 6$/);
  await player.hears('r2c3', /, 2$/);
  await frozen.page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await frozen.sees('3 of 51 filled');
});

test('what version 1 stored is played on, and what cannot be read is kept', async () => {
  const items = Object.entries(VERSION_1.storage).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  const later = { name: 'cryptogrid.game.later', value: '{"version":99}' };
  const origins = [{ origin: site.server.url, localStorage: [...items, later] }];
  const user = await site.open({ storageState: { cookies: [], origins } });
  await user.hears('r2c3', 'marks 1 2');
  await user.sees('1 saved item in this browser cannot be read');
  await user.press('Redo');
  await user.hears('r2c1', /, 3$/);
  await user.page.goto(`${site.server.url}/play${VERSION_1.links[1].hash}`);
  await user.hears('O', 'Letter O, 1');
  expect(await user.page.evaluate((name) => localStorage.getItem(name), later.name)).toBe(later.value);
});

test('a stored sum that has since become a question keeps its meaning, and its link asks', async () => {
  const cryptarithm = { puzzle: 'to + GO = OUT' };
  const old = { ...cryptarithm, caseSensitive: false, restate: true };
  const { figure } = await (await site.server.post('/cryptarithm', old)).json();
  const puzzle = { cryptarithm, figure };
  const game = { version: 1, puzzle, entries: { o: { value: 3 } }, undo: [], redo: [], solved: false, playedAt: 0 };
  const localStorage = [
    { name: 'cryptogrid.place', value: '{"version": 1, "view": "play", "game": "a"}' },
    { name: 'cryptogrid.game.a', value: JSON.stringify(game) },
  ];
  const user = await site.open({ storageState: { cookies: [], origins: [{ origin: site.server.url, localStorage }] } });
  await user.press('Check');
  await user.sees('One entry is wrong.');
  await user.press('Share');
  const friend = await site.open({ url: await user.page.getByLabel('It holds the puzzle').inputValue() });
  await friend.sees('Which did you mean?');
});

test('damaged storage never leaves the page blank', async () => {
  const puzzle = { cryptarithm: { puzzle: 'A', base: 1e12 }, figure: { rows: 1, columns: 1, cells: [], rules: [] } };
  const game = { version: 1, puzzle, entries: {}, undo: [], redo: [], solved: false, playedAt: 0 };
  const localStorage = [
    { name: 'cryptogrid.place', value: '{"version": 1, "view": "play", "game": "constructor"}' },
    { name: 'cryptogrid.game.a', value: JSON.stringify(game) },
  ];
  const user = await site.open({ storageState: { cookies: [], origins: [{ origin: site.server.url, localStorage }] } });
  await user.sees('1 saved item in this browser cannot be read');
});

test('with no room to store a game, it is played all the same, and the page says so', async () => {
  const user = await site.open();
  await user.enter(SUDOKU);
  await user.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > 200) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await user.press('Play it');
  await user.sees('storage is full');
  await user.keys('4', '4');
  await user.hears('r1c3', /, 4$/);
});

test.each([
  ['light', DESKTOP],
  ['dark', PHONE],
])('in the %s scheme, each view fits the screen and axe finds nothing serious', async (colorScheme, device) => {
  const user = await site.open({ ...device, colorScheme });
  await user.page.locator('.options summary').click();
  await user.enter('SEND + MO$E = MONEY');
  await user.button('Line 1, column 10').waitFor();
  await user.audit();
  await user.enter('TO + GO = OUT');
  await user.untilRead();
  await user.press('Explain');
  await user.page.locator('.stepper').waitFor();
  await user.audit();
  await user.press('Play it');
  await user.goTo('New');
  await user.audit();
  await user.play(JSON.stringify(VERSION_1.links[0].holds.puzzle.grid));
  await user.press('Mark all');
  await user.cell('r1c2').click();
  await user.keys('4');
  await user.press('Check');
  await user.sees('One entry is wrong.');
  await user.audit();
  await user.press('Undo');
  await user.press('Hint');
  await user.page.locator('.stepper').waitFor();
  await user.audit();
});
