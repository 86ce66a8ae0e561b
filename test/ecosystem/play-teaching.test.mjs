import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/web/views/solve/examples.ts';
import { PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const example = (name) => EXAMPLES.find((each) => each.name === name).draft.text;
const post = async (path, body) => (await site.server.post(path, body)).json();
const keyOf = ({ row, column }) => `r${row}c${column}`;
const texts = (user, selector) => user.page.locator(selector).allTextContents();
const legend = (user) => texts(user, '.legend li:visible');
/** Its first hint starts with a skyscraper, which removes 4 from r4c4, r5c4 and r8c5. */
const SKYSCRAPER = '..8264915216975834594813276982.5.7.31.7.295.8.657.8192.51.8.3298.9..265..2359.48.';

async function hint(user) {
  await user.press('Hint');
  await user.page.locator('.stepper').waitFor();
}

test('a pattern is named and drawn, its removals are one move, and the next hint starts from them', async () => {
  const user = await site.open({ colorScheme: 'dark' });
  await user.play(SKYSCRAPER);
  await hint(user);
  expect(await texts(user, '.stepper h2')).toEqual(['Skyscraper']);
  const dashes = await user.page
    .locator('.chain [marker-end]')
    .evaluateAll((links) => links.map((link) => getComputedStyle(link).strokeDasharray !== 'none'));
  expect(dashes).toEqual([false, true, false]);
  expect(await legend(user)).toEqual(['Reasons', 'Strong link', 'Weak link', 'Then in', 'Then out', 'Ruled out']);
  await user.audit();

  await user.keys('Control+Enter');
  await user.hears('r4c4', /marks 1 6$/);
  await user.hears('r5c4', /marks 3 6$/);
  await hint(user);
  expect(await texts(user, '.stepper h2')).not.toEqual(['Skyscraper']);
  await user.press('Undo');
  await user.hears('r4c4', /empty$/);
  await user.hears('r5c4', /empty$/);
});

test('marks that leave out the answer are named, and can be mended or set aside', async () => {
  const user = await site.open(PHONE);
  await user.play(SKYSCRAPER);
  await user.tap(user.cell('r4c4'));
  await user.keys('Shift+Digit4');
  await user.press('Hint');
  await user.sees('The marks in r4c4 leave out the right value.');
  expect(await user.lit('wrong')).toEqual(['r4c4']);
  await user.audit();
  await user.press('Hint without my marks');
  await user.sees('Skyscraper');
  await user.press('Check');
  await user.press('Add what is missing');
  await user.hears('r4c4', /marks 1 4$/);
});

test('a rule of 45 lights its houses and cages, and a magic square shows its candidates apart', async () => {
  const user = await site.open(PHONE);
  const [step] = (await post('/grid/hint', { text: example('Killer') })).steps;
  await user.play(example('Killer'));
  await hint(user);
  const lit = [...(await user.lit('reason')), ...(await user.lit('target'))];
  expect(new Set(lit)).toEqual(new Set(step.areas.flat().map(keyOf)));
  expect(await legend(user)).toEqual(['Reasons', 'Where to look', 'Known sums', 'Settled']);

  await user.enter(JSON.stringify({ kind: 'magic', text: '. . 3 .\n. . . .\n11 . 13 .\n12 . . 1' }));
  await user.untilRead();
  await user.press('Explain');
  await user.hears('r1c1', 'marks 2 4 5 6 7 8 9 10 14 15 16');
  const boxes = await user.page
    .locator('.marks :is(.struck, .cited)')
    .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().toJSON()));
  const touch = (a, b) => a !== b && a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
  expect(boxes.length).toBeGreaterThan(10);
  expect(boxes.filter((a) => boxes.some((b) => touch(a, b)))).toEqual([]);
  await user.audit();
});

test("a cryptarithm's hint starts from the player's letters, and shows the column, the carries and the digits left", async () => {
  const user = await site.open(PHONE);
  const puzzle = 'SEND+MORE=MONEY';
  const { steps } = await post('/cryptarithm/hint', { puzzle, progress: { M: 1, O: 0, S: 9 } });
  await user.play(puzzle);
  await user.keys(...'m1o0s9');
  await hint(user);
  const [{ text, board }] = steps;
  const { lit, carries, candidates } = board;
  expect(await texts(user, '.argument')).toEqual([text]);
  expect(lit.length).toBeGreaterThan(0);
  expect(await user.page.locator('.lit').count()).toBe(lit.length);
  expect(await texts(user, '.column-name')).toEqual(['column', '5', '4', '3', '2', '1']);
  expect(await texts(user, '.carry')).toEqual(
    carries.map(({ name, values }) => (values.length === 1 ? `${values}` : name)),
  );
  expect(await texts(user, '.digits-left li:not(.carries)')).toEqual(
    Object.entries(candidates).map((line) => line.flat().join('')),
  );
  await user.audit();

  await user.play('FORTY+TEN+TEN=SIXTY');
  await user.keys(...'n0e5o9i1');
  await hint(user);
  while (!(await user.button('Show how').isVisible())) await user.press('Next step');
  await user.press('Show how');
  await user.sees('Trying a case');
  expect(await legend(user)).toContain('In this case');
  await user.keys('Escape');
  expect(await user.lit('supposed')).toEqual([]);

  await user.enter(example('Long multiplication'));
  await user.untilRead();
  await user.press('Explain');
  await expect.poll(() => texts(user, '.row-name')).toContain('partial product 2');
  await user.audit();
});

test('a lesson shows how great an extra digit can be, and writes values as its sentences do', async () => {
  const user = await site.open(PHONE);
  async function explain(text) {
    await user.enter(text);
    await user.untilRead();
    await user.press('Explain');
    await user.page.locator('.stepper').waitFor();
  }
  await explain('NO+GUN+NO=HUNT');
  expect(await texts(user, '.carries')).toEqual(['c3 is 0 or 1']);
  await user.press('Next step');
  expect(await texts(user, '.carries')).toEqual(['c2 is 0 to 2']);
  expect(await texts(user, '.unbroken')).toContain('U = 0');

  await user.keys('Escape');
  await explain(JSON.stringify({ puzzle: 'DRESS+IDEA=ASIDE', base: 12 }));
  expect(await texts(user, '.digits-left li:first-child span')).toEqual(expect.arrayContaining(['10', '11']));
  expect(await texts(user, '.telling .muted')).toEqual([]);
  await user.audit();
});

test("a fish's lines are outlined, and a clue that the values explain is not buried in marks", async () => {
  const user = await site.open();
  await user.play('813.52.9624..63..55....13..928516..3674398...35124768913..2...44........7....49..');
  await hint(user);
  expect(await texts(user, '.stepper h2')).toEqual(['X-wing']);
  expect(await legend(user)).toContain('Where to look');

  await user.play(example('Thermometers'));
  await hint(user);
  expect(await texts(user, '.stepper h2')).toEqual(['Clue single']);
  expect(await user.page.locator('.play .marks').count()).toBe(0);
});

test('a long division is listed by its divisor and dividend', async () => {
  const user = await site.open();
  await user.play(example('Long division'));
  await user.play(SKYSCRAPER);
  await user.sees('Long division 17 )???');
});
