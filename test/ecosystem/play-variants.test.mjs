import { expect, test } from 'vitest';
import { usePdfReader } from '../book/pdf-reader.mjs';
import { PHONE } from '../support/browser.mjs';
import { row, rule } from '../support/drawn-rules.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const readPdf = usePdfReader();

// By the plain rules, the blanks may be 1 2 over 2 1, or 2 1 over 1 2.
const VARIANT = JSON.stringify({
  text: '..343412..434321',
  constraints: [rule('thermo', '11 12'), rule('difference', '13 14'), rule('sandwich', row(2, 4), { value: 0 })],
});

const stored = (user, prefix) =>
  user.page.evaluate(
    (prefix) => Object.entries(localStorage).flatMap(([key, json]) => (key.startsWith(prefix) ? JSON.parse(json) : [])),
    prefix,
  );

test('a variant is drawn, judged by all its rules, hinted, kept and shared', async () => {
  const user = await site.open(PHONE);
  await user.play(VARIANT);
  await user.sees('Values rise along a thermometer');
  await user.hears('r1c2', 'the thermometer at r1c1, cell 2 of 2');
  const [clue, cell] = await Promise.all(
    [user.page.locator('.drawn text'), user.cell('r2c1')].map((each) => each.boundingBox()),
  );
  expect([clue.x > 0, clue.x + clue.width < cell.x, clue.y > cell.y, clue.y < cell.y + cell.height]).not.toContain(
    false,
  );
  await user.audit();

  for (const [key, value] of Object.entries({ r1c1: '2', r1c2: '1', r3c1: '1', r3c2: '2' })) {
    await user.cell(key).click();
    await user.keys(value);
  }
  await user.sees('Not quite.');
  await user.page.reload();
  await user.press('Check');
  await user.sees('4 entries are wrong.');

  await user.press('Restart');
  await user.press('Hint');
  await user.page.locator('.argument', { hasText: 'thermometer' }).waitFor();
  for (let left = 4; left > 0; left--) {
    await user.press('Hint');
    await user.page.locator('.stepper').waitFor();
    while (await user.button('Next step').and(user.page.locator(':enabled')).count()) await user.press('Next step');
    await user.press('Fill it in');
  }
  await user.sees('Solved.');
  expect([...(await stored(user, 'cryptogrid.game.')), ...(await stored(user, 'cryptogrid.draft'))]).toMatchObject([
    { version: 2 },
    { version: 2 },
  ]);

  await user.press('Share');
  const friend = await site.open({ url: await user.page.locator('.note input').inputValue() });
  await friend.hears('r1c1', 'empty, the thermometer');
});

test('a pasted link is solved and explained under its drawing', async () => {
  const user = await site.open();
  const { link } = await (await site.server.post('/grid/solve', { ...JSON.parse(VARIANT), link: true })).json();
  await user.enter(link);
  await user.sees('Exactly one solution');
  await user.press('Solve');
  expect(await user.values()).toBe([...'1234341221434321'].join(' '));
  await user.press('Explain');
  await user.press('Last step');
  await user.sees('That solves it.');
  expect(await user.page.locator('.drawn text').allTextContents()).toEqual(['0']);
});

test('on a dark page a white dot is still white', async () => {
  const user = await site.open({ colorScheme: 'dark' });
  await user.play(VARIANT);
  const fill = user.page
    .locator('.play .drawn path')
    .last()
    .evaluate((dot) => getComputedStyle(dot).fill);
  expect(await fill).toBe('rgb(255, 255, 255)');
});

test('a stored drawing stays text', async () => {
  const user = await site.open();
  await user.play(VARIANT);
  await user.page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith('cryptogrid.game.'));
    const game = JSON.parse(localStorage[key]);
    game.puzzle.drawing.labels[0].text = '<i>0</i>';
    game.puzzle.drawing.sentences = ['<b>Rise</b>'];
    localStorage[key] = JSON.stringify(game);
  });
  await user.page.reload();
  await user.sees('<b>Rise</b>');
  expect(await user.page.locator('.drawn text').textContent()).toBe('<i>0</i>');
});

test('a variant is ordered, to play and as a book', async () => {
  const user = await site.open();
  await user.goTo('New');
  await user.page.getByRole('radio', { name: /^Variant/ }).check();
  await user.page.getByLabel('Clues', { exact: false }).last().selectOption({ label: 'Little killer' });
  await user.page.getByLabel('Size').selectOption({ label: '6×6' });
  await user.page.getByLabel('Puzzles').fill('1');
  const { bytes } = await user.download(() => user.press('Download the book'));
  const [page] = await readPdf(new Uint8Array(bytes));
  expect(page.text).toContain('sum of that diagonal');
  await user.press('New puzzle');
  await user.sees('sum of that diagonal');
  expect(await user.page.locator('.drawn text').count()).toBeGreaterThan(0);
  expect(await stored(user, 'cryptogrid.order')).toMatchObject([{ version: 2, variant: 'littleKiller' }]);
});
