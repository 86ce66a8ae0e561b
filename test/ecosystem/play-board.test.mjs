import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/web/views/solve/examples.ts';
import { SUDOKU } from '../support/app.mjs';
import { PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const example = (name) => EXAMPLES.find((each) => each.name === name).draft.text;
const NARROW = { ...PHONE, viewport: { width: 360, height: 720 } };
/** Its first hint rules out marks before it places a value. */
const SEVERAL_STEPS = JSON.stringify({ kind: 'magic', text: '. . 3 .\n. . . .\n11 . 13 .\n12 . . 1' });

const focused = (user) =>
  user.page.evaluate(() => document.activeElement.dataset.key ?? document.activeElement.tagName);
const expectInView = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
      }),
    )
    .toBe(true);

test('a hinted digit goes to the hinted cell, and the selection is never hidden', async () => {
  const user = await site.open(PHONE);
  await user.play(SUDOKU);
  await user.tap(user.cell('r1c3'));
  await user.press('4');
  await user.press('Hint');
  const digit = await user.page.locator('.target .value').textContent();
  const [target] = await user.lit('target');
  // The box that the sentence names is outlined.
  const [outline, cell] = [
    await user.page.locator('.lines .houses').boundingBox(),
    await user.cell(target).boundingBox(),
  ];
  expect([outline.width, outline.height].map((side) => Math.round(side / cell.width))).toEqual([3, 3]);
  await user.press(digit);
  await user.hears('r1c3', /, 4$/);
  await user.hears(target, new RegExp(`, ${digit}$`));

  await user.press('Hint');
  await user.button('Fill it in').waitFor();
  await user.tap(user.cell('r9c1'));
  expect(await user.lit('selected')).toEqual(['r9c1']);
  await user.audit();
});

test('each value of a step that settles two cells goes to its own', async () => {
  const user = await site.open();
  const placed = [3, 4].map((column, index) => ({ row: 1, column, value: [4, 6][index] }));
  const hint = await (await site.server.post('/grid/hint', { text: SUDOKU })).json();
  await user.page.route('**/grid/hint', (route) =>
    route.fulfill({ json: { ...hint, steps: [{ ...hint.steps[0], placed }] } }),
  );
  await user.play(SUDOKU);
  await user.press('Hint');
  await user.button('Fill it in').waitFor();
  await user.keys('6');
  await user.hears('r1c4', /, 6$/);
  await user.hears('r1c3', /empty$/);
});

test.each(['Restart', 'Undo', 'Erase', 'Mark all'])('Space after %s is the pencil', async (name) => {
  const user = await site.open();
  const isPencil = () => user.button('Pencil').getAttribute('aria-pressed');
  await user.play(SUDOKU);
  await user.cell('r1c3').click();
  await user.keys('1');
  await user.press(name);
  await user.keys('Space');
  expect(await isPencil()).toBe('true');
  await user.keys('Space');

  await user.button(name).focus();
  await user.keys('4', 'Space');
  expect(await isPencil()).toBe('true');
  await user.hears('r1c3', /, 4$/);
});

test('Enter steps through a hint and fills it in, and Shift goes back', async () => {
  const user = await site.open();
  await user.play(SEVERAL_STEPS);
  await user.button('Hint').focus();
  await user.keys('Enter');
  const [, count] = /of (\d+)/.exec(await user.page.getByText(/^Step 1 of/).textContent());
  await user.keys('Enter');
  await expect.poll(() => user.page.getByText(/^Step \d/).textContent()).toMatch('Step 2 of');
  await user.keys('Shift+Enter', ...Array(count - 1).fill('Enter'));
  await user.button('Fill it in').waitFor();
  await user.audit();
  const [target] = await user.lit('target');
  await user.keys('Enter');
  await user.hears(target, /, \d+$/);
  expect(await focused(user)).toBe(target);
});

test('the focus is kept after Cancel, closing and removing', async () => {
  const user = await site.open();
  const byKeyboard = async (name) => {
    await user.button(name).focus();
    await user.keys('Enter');
  };
  await user.play('A + 1 = 3');
  await user.enter(SUDOKU);
  await user.untilRead();
  await byKeyboard('Explain');
  await byKeyboard('Close');
  await expect.poll(() => user.page.evaluate(() => document.activeElement.textContent)).toBe('Explain');

  await user.press('Play it');
  await user.hold('**/grid/hint');
  await user.cell('r1c3').click();
  await user.keys('?');
  await byKeyboard('Cancel');
  await expect.poll(() => focused(user)).toBe('r1c3');

  await user.page.getByRole('button', { name: /^Remove/ }).click();
  await user.page.reload();
  await user.page.getByText('Removed games (1)').click();
  user.page.once('dialog', (question) => question.accept());
  await byKeyboard('Delete these for good');
  await user.page.locator('.bin').waitFor({ state: 'detached' });
  expect(await focused(user)).not.toBe('BODY');
});

test('on a phone, what a Check has to say is in view, even if it fails', async () => {
  const user = await site.open(PHONE);
  const checkFromTheTop = async () => {
    await user.page.evaluate(() => scrollTo(0, 0));
    await user.button('Check').dispatchEvent('click');
  };
  await user.play(example('16×16'));
  await user.press('Zoom');
  await user.tap(user.cell('r1c1'));
  await user.press('D');
  await user.tap(user.cell('r16c16'));
  await checkFromTheTop();
  await expectInView(user.page.locator('.note.bad'));
  await expectInView(user.cell('r1c1'));

  await user.press('Undo');
  await user.page.route('**/grid/hint', (route) => route.abort());
  await checkFromTheTop();
  await expectInView(user.button('Try again'));
  await user.audit();
});

test.each(['Play', 'Solve'])('on a phone, a long step shares the screen with its board in %s', async (view) => {
  const user = await site.open(PHONE);
  const told = await (await site.server.post('/grid/explain', { text: SUDOKU })).json();
  told.steps[1].text = 'This step is long. '.repeat(80);
  await user.page.route('**/grid/explain', (route) => route.fulfill({ json: told }));
  await user.play(SUDOKU);
  await user.goTo(view);
  await user.press('Explain');
  const before = await user.button('Next step').boundingBox();
  // In Firefox, the driver's own click would first scroll the button to the middle.
  await user.page.mouse.click(before.x + 9, before.y + 9);
  await user.sees('This step is long.');
  await expectInView(user.page.locator('.stepper'));
  await expectInView(user.page.locator('.board'));
  expect(await user.button('Next step').boundingBox()).toEqual(before);
  await user.audit();
});

test('a 16×16 fits a narrow phone with marks that can be read, and Zoom keeps its rulers and is remembered', async () => {
  const user = await site.open(NARROW);
  const frame = user.page.locator('.board-frame');
  const smallestMark = () =>
    user.page
      .locator('.marks')
      .evaluateAll((all) => Math.min(...all.map((marks) => Number.parseFloat(getComputedStyle(marks).fontSize))));
  await user.play(example('16×16'));
  await user.press('Mark all');
  expect.soft(await frame.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  expect.soft(await smallestMark()).toBeGreaterThanOrEqual(7);

  await user.press('Zoom');
  await user.tap(user.cell('r12c14'));
  for (const [way, number] of Object.entries({ down: '12', across: '14' })) {
    const isOnTop = await user.page
      .locator(`.ruler.${way}`)
      .getByText(number)
      .evaluate((label) => {
        const { x, y, width, height } = label.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === label;
      });
    expect.soft(isOnTop).toBe(true);
  }
  await user.page.reload();
  expect(await user.button('Zoom').getAttribute('aria-pressed')).toBe('true');
  await expect.poll(smallestMark).toBeGreaterThanOrEqual(11);
  expect(await user.page.locator('.marks').getByText('…').count()).toBe(0);
});

test.each([
  [[undefined, undefined], 'Caged Sudoku 4×4', 'box. No value repeats in a cage.'],
  [[3, undefined], 'Killer Sudoku 4×4', 'box. No value repeats in a cage, and a cage with a number adds up to it.'],
  [[3, 7], 'Killer Sudoku 4×4', 'box. A cage adds up to its number, with no repeats.'],
])('cages with the sums %j state their true rule', async (sums, name, rule) => {
  const user = await site.open();
  const cages = sums.map((sum, index) => ({ sum, cells: [2, 3].map((column) => ({ row: 1 + index, column })) }));
  await user.play(JSON.stringify({ size: 4, cages }));
  expect(await user.page.locator('.play .heading p').textContent()).toContain(rule);
  expect(await user.page.locator('h1').textContent()).toBe(name);
});
