import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, test } from 'vitest';
import { problem } from '../../src/tasks/problem.ts';
import { SOLVED, SUDOKU } from '../support/app.mjs';
import { PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';
import { ENDLESS, until } from '../support/server.mjs';

const site = usePlay();

test('every example is taken for its kind, and has one solution', async () => {
  const user = await site.open();
  const read = {};
  for (const example of await user.page.locator('.examples button').all()) {
    await example.click();
    await user.untilRead();
    expect(await user.page.locator('.preview .badge').textContent()).toBe('Exactly one solution');
    read[await example.textContent()] = await user.page.locator('.preview h2').textContent();
  }
  expect(read).toEqual({
    Sudoku: 'Sudoku 9×9',
    Killer: 'Killer Sudoku 9×9',
    Jigsaw: 'Jigsaw Sudoku 9×9',
    'Sudoku X': 'Sudoku X 9×9',
    Thermometers: 'Variant Sudoku 9×9',
    Arrows: 'Variant Sudoku 9×9',
    '16×16': 'Sudoku 16×16',
    Numbrix: 'Numbrix 9×9',
    Hidato: 'Hidato 7×7',
    'Magic square': 'Magic square 4×4',
    'Word sum': 'Cryptarithm',
    'Long multiplication': 'Cryptarithm',
    'Long division': 'Cryptarithm',
  });
});

test('a pasted puzzle is solved, and one with several solutions shows each', async () => {
  const user = await site.open();
  await user.enter(SUDOKU);
  await user.untilRead();
  await user.press('Solve');
  expect(await user.values()).toBe([...SOLVED].join(' '));

  await user.enter('TWO x TWO = SQUARE');
  await user.sees('3 solutions');
  await user.press('Solve');
  await user.sees('Solution 1 of 3');
  const first = await user.values();
  await user.press('Next solution');
  expect(await user.values()).not.toBe(first);

  await user.enter('A + B = A');
  await user.sees('“A lone letter may be 0”');
  await user.press('Show the options');
  await user.page.getByLabel('A lone letter may be 0').check();
  await user.sees('9 solutions');
});

test('errors, skipped lines and clashes are marked where they are', async () => {
  const user = await site.open();
  const marked = (tone) => user.page.locator(`mark.${tone}`).textContent();
  await user.enter('# A sum\nSEND + MO$E = MONEY');
  expect(await marked('bad')).toBe('$');
  await user.press('Line 2, column 10');
  expect(await user.editor.evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd))).toBe('$');

  await user.enter('{"puzzle": "A + B = @"}');
  await user.button('Line 1, column 9').waitFor();
  expect(await user.page.locator('mark').count()).toBe(0);

  await user.enter('1..4\n.4...\n2..3\n...1');
  expect(await marked('bad')).toBe('.4...');
  await user.enter('Monday puzzle\n1..1\n.4..\n2..3\n....');
  expect(await marked('skipped')).toBe('Monday puzzle');
  await user.sees('No solution');
  expect(await user.lit('wrong')).toEqual(['r1c1', 'r1c4']);
});

test('a doubtful text is not passed off as a puzzle', async () => {
  const user = await site.open();
  await user.enter(SUDOKU.replace('7', 'G'));
  await user.hears('r1c5', 'given 16');
  expect(await user.page.locator('.note.bad').textContent()).toContain('row 1, column 5');
  await user.enter(`${SUDOKU}\n`.repeat(4));
  await user.sees('Keep one puzzle.');
});

const MAGIC_OR_HIDATO = '4 . 2\n. 5 .\n8 . 6';
const choice = (user, name) => user.page.locator('.question li').getByRole('button', { name });

test('a question is boards to tap, and the choice is what is solved, explained, played and saved', async () => {
  const user = await site.open(PHONE);
  await user.enter(MAGIC_OR_HIDATO);
  await choice(user, /^Hidato 3×3/).waitFor();
  expect(await user.page.locator('.question .board.magic .value').allTextContents()).toEqual([...'42586']);
  expect(await user.page.locator('.badge.good').count()).toBe(0);
  await user.audit();

  await user.tap(user.page.locator('.question li:has(.magic)'));
  await user.page.reload();
  await user.untilRead();
  await user.press('Solve');
  expect(await user.values()).toBe('4 9 2 3 5 7 8 1 6');
  await user.press('Explain');
  await user.press('Last step');
  expect(await user.values()).toBe('4 9 2 3 5 7 8 1 6');
  await user.press('Play it');
  await user.page.reload();
  await expect.poll(() => user.page.title()).toMatch(/^Magic square 3×3/);
});

test('a choice is made and unmade by keyboard, and is not carried over to another puzzle', async () => {
  const user = await site.open();
  await user.enter(MAGIC_OR_HIDATO);
  await choice(user, /^Hidato/).press('Enter');
  await user.sees('Exactly one solution');
  expect(await user.page.locator(':focus h2').textContent()).toBe('Hidato 3×3');
  await user.button('Choose again').press('Enter');
  await user.keys('Tab', 'Space');
  await user.sees('You chose');
  await user.enter('2 . 4\n. 5 .\n6 . 8');
  await user.sees('Which did you mean?');
});

test('a cryptarithm is chosen in the same way', async () => {
  const user = await site.open();
  await user.enter('to + GO = OUT');
  await user.click(choice(user, /one letter/));
  await user.press('Play it');
  await user.keys(...'t2o1g8u0');
  await user.sees('Solved.');
});

test('a square is just read and added up, whatever its values', async () => {
  const user = await site.open();
  await user.enter(MAGIC_OR_HIDATO);
  await user.press('Just read the square, and add it up');
  await user.sees('It has 4 blanks, and adds up to 25.');
  await user.enter('70 70 1\n0 1000 -\n5 5 5');
  await user.page.reload();
  await user.sees('It has 1 blank, and adds up to 1156.');
  await user.enter(MAGIC_OR_HIDATO);
  await user.page.getByLabel('Kind').selectOption('auto');
  await user.sees('Which did you mean?');
});

test('a file is dropped or picked, and the text that it replaced comes back', async () => {
  const user = await site.open();
  await user.enter('A + 1 = 3');
  await user.goTo('New');
  await user.drop('sum.txt', Buffer.from('\ufeffОДИН + ОДИН = МНОГО\r\n', 'utf16le'));
  await user.hears('Д', 'Letter Д, empty');
  await user.press('Back to my text');
  expect(await user.editor.inputValue()).toBe('A + 1 = 3');
  await user.press('Word sum');
  await user.enter('B + 2 = 5');
  await user.press('Back to my text');
  await user.press('Back to my text');
  expect(await user.editor.inputValue()).toBe('B + 2 = 5');
});

const pick = (user, buffer, name = 'sum.txt') =>
  user.page.locator('input[type=file]:not([accept])').setInputFiles({ name, mimeType: '', buffer });

test('a file is read by its byte-order mark or as UTF-8, and never by a guess', async () => {
  const user = await site.open();
  await pick(user, Buffer.from('\ufeffÉ + 1\r\n= 3', 'utf16le').swap16());
  await user.hears('É', 'Letter É, empty');
  expect(await user.editor.inputValue()).toBe('É + 1\n= 3');
  // ДА + ДА = НЕТ, in Windows-1251.
  await pick(user, Buffer.from('\xc4\xc0 + \xc4\xc0 = \xcd\xc5\xd2', 'latin1'));
  await user.sees('Save the file as UTF-8');
  expect(await user.page.locator('mark.bad').textContent()).toBe('\ufffd');
  await pick(user, Buffer.alloc(1e6 + 1, '1'));
  await user.sees('sum.txt is over 1 MB');
});

test('whatever replaces a text, it can be had back after a reload', async () => {
  const user = await site.open();
  await user.enter('A + 1 = 3');
  await user.page.getByLabel('Kind').selectOption('cryptarithm');
  await user.press('Killer');
  await user.page.reload();
  await user.press('Back to my text');
  expect(await user.editor.inputValue()).toBe('A + 1 = 3');
  expect(await user.page.getByLabel('Kind').inputValue()).toBe('cryptarithm');

  await pick(user, Buffer.from('B + 1 = 4'));
  await user.hears('B', 'empty');
  await user.editor.selectText();
  await user.page.keyboard.type('C + 1 = 5');
  const other = await site.open({ beside: user });
  await user.editor.pressSequentially('0');
  // What one tab stores takes a while to reach another.
  await expect.poll(() => other.page.evaluate(() => localStorage['cryptogrid.draft'])).toContain('C + 1 = 50');
  await user.page.close();
  await other.editor.press('End');
  await other.editor.pressSequentially('1');
  await other.goTo('New');
  await other.press('New puzzle');
  await other.press('Share');
  await other.page.goto(await other.page.getByLabel('It holds the puzzle').inputValue());
  await expect.poll(() => other.page.evaluate(() => location.hash)).toBe('');
  await other.page.reload();
  await other.cell('r1c1').waitFor();
  await other.goTo('Solve');
  expect(await other.editor.inputValue()).toBe('C + 1 = 51');
  await other.click(other.page.getByText('Earlier texts'));
  expect(await other.page.locator('.bin li').allTextContents()).toEqual(['C + 1 = 50', 'B + 1 = 4', 'A + 1 = 3']);
  await other.press('B + 1 = 4');
  await other.hears('B', 'empty');
});

test('on a phone, wide rows scroll in the editor and stay in line', async () => {
  const user = await site.open(PHONE);
  const heightOf = async (row) => {
    await user.enter(`${row}\n`.repeat(16));
    return (await user.editor.boundingBox()).height;
  };
  expect(await heightOf(' . '.repeat(16))).toBe(await heightOf('.'));
  await heightOf(' . '.repeat(16));
  await user.audit();
});

test('an explanation is walked forwards and back', async () => {
  const user = await site.open();
  await user.enter('SEND+MORE=MONEY');
  await user.untilRead();
  await user.press('Explain');
  await user.sees('Step 1 of');
  const first = await user.values();
  await user.keys('ArrowRight', 'ArrowRight');
  await user.sees('Step 3 of');
  await user.press('Last step');
  await user.sees('That solves it.');
  expect(await user.values()).toBe([...'9567108510652'].join(' '));
  await user.press('Previous step');
  expect(await user.lit('target')).not.toEqual([]);
  await user.keys('Home');
  expect(await user.values()).toBe(first);
});

test('a 503 or a lost connection loses nothing', async () => {
  const user = await site.open();
  await user.page.route(
    '**/grid/solve*',
    (route) => route.fulfill({ status: 503, json: problem('overloaded', 'Full.') }),
    { times: 1 },
  );
  await user.enter(SUDOKU);
  await user.sees('The service is busy.');
  await user.press('Try again');
  await user.press('Play it');

  await user.page.context().setOffline(true);
  await user.cell('r1c3').click();
  await user.keys('4');
  await user.press('Check');
  await user.sees('The service cannot be reached.');
  await user.page.context().setOffline(false);
  await user.sees('No mistakes so far.');
  await user.page.reload();
  await user.hears('r1c3', 'Row 1, column 3, 4');
  await user.goTo('Solve');
  expect(await user.editor.inputValue()).toBe(SUDOKU);
});

test('cancelling long work frees its worker', async () => {
  const user = await site.open();
  // The page's own request, made one that cannot end.
  await user.page.route('**/grid/solve', (route) => route.continue({ postData: JSON.stringify(ENDLESS) }));
  await user.enter('.'.repeat(81));
  await user.untilRead();
  await user.button('Solve').click();
  await site.server.untilMetric('workers_busy', 1);
  await user.button('Cancel').click();
  await site.server.untilMetric('workers_busy', 0);
  await until(() => site.server.log().includes('"route":"/grid/solve","status":499'), 'the caller to leave');
  expect(await user.page.locator('.note').count()).toBe(0);
});

test("a puzzle's text stays text, under a strict policy", async () => {
  const user = await site.open();
  const markup = '<img src=x onerror=alert(1)></textarea><script>alert(1)</script>';
  await user.enter(`Title ${markup}\n1..4\n.4..\n2..3\n...1`);
  expect(await user.page.locator('mark').textContent()).toContain(markup);
  await user.enter(`A + B = ${markup}`);
  await user.page.locator('.note.bad').waitFor();
  expect(await user.page.locator('body :is(img, script)').count()).toBe(0);

  const { headers } = await fetch(user.page.url());
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|http/);
  expect((await fetch(user.page.url(), { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
});

test('it works behind a path prefix, and links to the API there', async () => {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/puzzles/')) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(site.server.url + incoming.url.slice('/puzzles'.length), { method, headers }, relay));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    const home = `http://127.0.0.1:${proxy.address().port}/puzzles`;
    const user = await site.open({ url: `${home}/play/` });
    await user.enter(SUDOKU);
    await user.sees('Exactly one solution');
    expect(await user.page.getByRole('link', { name: 'API' }).evaluate(({ href }) => href)).toBe(`${home}/docs`);
  } finally {
    proxy.close().closeAllConnections();
  }
});
