// In the Solve view, nothing is lost or hidden, and there is always a way on.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SUDOKU } from '../support/app.mjs';
import { PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();

const focused = (user) => user.page.evaluate(() => document.activeElement.tagName);
const optionsOf = (user) => user.page.locator('.solve details .fields label').allTextContents();

test("an example's rules go with its text", async () => {
  const user = await site.open();
  await user.press('Sudoku X');
  await user.sees('Sudoku X 9×9');
  await user.enter(SUDOKU);
  await user.untilRead();
  expect(await user.page.locator('.preview h2').textContent()).toBe('Sudoku 9×9');
  await user.sees('Exactly one solution');
});

test('each option that a stored draft has in force is named, with the options folded away', async () => {
  const { storage } = JSON.parse(readFileSync(new URL('../web/version-1.json', import.meta.url)));
  const user = await site.open();
  const named = async (draft) => {
    await user.page.evaluate((json) => sessionStorage.setItem('cryptogrid.draft', json), JSON.stringify(draft));
    await user.page.reload();
    await user.untilRead();
    return user.page.locator('summary .badge').allTextContents();
  };
  expect(await named(storage['cryptogrid.draft'])).toEqual([
    'A number may start with 0',
    'Base: 8',
    'Other marks for a blank: x',
  ]);
  const draft = { version: 1, text: SUDOKU, kind: 'auto', rules: { diagonals: true, base: '8' } };
  expect(await named(draft)).toEqual(['Both diagonals too (X)']);
  await user.page.getByText('Options', { exact: false }).first().click();
  await user.page.getByLabel('Both diagonals').click();
  await user.sees('Exactly one solution');
});

test('a reading that is cancelled says so, and can be taken up again', async () => {
  const user = await site.open();
  await user.enter('1..4.4..2..3...1');
  await user.untilRead();
  const release = await user.hold('**/grid/solve?kind=*');
  await user.enter(SUDOKU);
  expect(await user.page.locator('#reading').getAttribute('aria-busy')).toBe('true');
  await user.press('Cancel');
  release();
  await user.sees('has not been read');
  await user.audit();
  await user.press('Read it');
  await user.untilRead();
  await user.press('Play it');
  await user.hears('r9c9', 'given 9');
});

test('only the options of the kind that was detected are offered', async () => {
  const user = await site.open(PHONE);
  await user.enter('SEND + MORE = MONEY');
  await user.untilRead();
  const offered = (await optionsOf(user)).join();
  expect(offered).toContain('A number may start with 0');
  expect(offered).not.toMatch(/box|diagonal|hole|Values|Format/);
  await user.enter('Magic square\n4 . 2\n. 5 .\n8 . 6');
  await user.untilRead();
  expect((await optionsOf(user)).join()).toMatch(/^Values,Sum of a line,Other marks for a blank,Format[^,]*$/);
});

test.each([
  ['no bytes', ''],
  ['only a byte-order mark and spaces', '\ufeff \r\n\t\n'],
])('a file with %s leaves the text alone', async (_, content) => {
  const user = await site.open();
  await user.enter('A + 1 = 3');
  await user.drop('blank.txt', Buffer.from(content));
  await user.sees('blank.txt is empty.');
  expect(await user.editor.inputValue()).toBe('A + 1 = 3');
});

test('an explanation, a solution and what can be undone all outlast a look at another view', async () => {
  const user = await site.open();
  const lookAway = async () => {
    await user.goTo('New');
    await user.keys('ArrowRight', 'Escape');
    await user.goTo('Solve');
  };
  await user.enter(SUDOKU);
  await user.untilRead();
  await user.press('Explain');
  await user.press('Next step');
  await lookAway();
  await user.sees('Step 2 of');
  await user.press('Solve');
  await lookAway();
  await user.press('Hide');
  await user.press('Undo');
  expect(await user.editor.inputValue()).toBe('');
});

test.each(['Killer', 'Hidato', 'Long division', 'a question'])(
  'with large text on a phone, %s does not scroll sideways',
  async (name) => {
    const user = await site.open(PHONE);
    await user.page.locator('html').evaluate((root) => root.style.setProperty('font-size', '200%'));
    await user.enter('4 . 2\n. 5 .\n8 . 6');
    await user.sees('Which did you mean?');
    if (name !== 'a question') {
      await user.press(name);
      await user.untilRead();
    }
    await user.page.locator('.solve details').evaluateAll((all) => all.map((each) => each.setAttribute('open', '')));
    // What a board or the text cannot fit scrolls in its own frame.
    const overflowing = await user.page
      .locator('.solve *:not(.board-frame *, .editor *, .bin *)')
      .evaluateAll(
        (all, width) =>
          all
            .filter(
              (each) =>
                each.getBoundingClientRect().right > width ||
                (each.matches('button') && each.scrollWidth > each.clientWidth),
            )
            .map((each) => each.textContent),
        PHONE.viewport.width,
      );
    expect(overflowing).toEqual([]);
  },
);

test('the focus stays on the page after Cancel, Close and deleting', async () => {
  const user = await site.open();
  await user.enter(SUDOKU);
  await user.untilRead();
  const release = await user.hold('**/grid/explain*');
  await user.button('Explain').press('Enter');
  await user.button('Cancel').press('Enter');
  release();
  await expect.poll(() => focused(user)).toBe('BUTTON');
  await user.keys('Enter');
  await user.button('Close').press('Enter');
  await expect.poll(() => user.page.locator(':focus').allTextContents()).toEqual(['Explain']);
  await user.press('Killer');
  await user.page.getByText('Earlier texts').click();
  user.page.once('dialog', (dialog) => dialog.accept());
  await user.button('Delete these for good').press('Enter');
  await user.page.getByText('Earlier texts').waitFor({ state: 'detached' });
  await expect.poll(() => focused(user)).toBe('BUTTON');
});
