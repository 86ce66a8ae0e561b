import { expect, test } from 'vitest';
import { problem } from '../../src/tasks/problem.ts';
import { usePdfReader } from '../book/pdf-reader.mjs';
import { PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const readPdf = usePdfReader();

const field = (user, label) => user.page.locator(`.field:has(> span:text-is("${label}")) > :is(input, select)`);

/** Sets the New view's fields, by their labels. */
async function choose(user, { Kind, ...fields }) {
  if (Kind) await user.page.getByRole('radio', { name: new RegExp(`^${Kind}`) }).check();
  for (const [label, value] of Object.entries(fields)) {
    const control = field(user, label);
    if (await control.evaluate(({ options }) => !!options)) await control.selectOption({ label: value });
    else await control.fill(value);
  }
}
async function openOrder(fields, options) {
  const user = await site.open(options);
  await user.goTo('New');
  for (const summary of await user.page.locator('.order summary').all()) await summary.click();
  await choose(user, fields);
  return user;
}
const bookOf = async (user, act = () => user.press('Download the book')) =>
  readPdf(new Uint8Array((await user.download(act)).bytes));

test('a book and a puzzle are made while another view is open, with their progress in sight', async () => {
  const user = await openOrder({ Size: '6×6', Puzzles: '3' }, PHONE);
  const [releaseBook, releasePuzzle] = [await user.hold('**/generate/batch'), await user.hold('**/grid/generate')];
  await user.press('Download the book');
  await user.press('New puzzle');
  await user.enter('A + 1 = 3');
  await user.sees('0 of 3 puzzles');
  await user.sees('Exactly one solution');
  await user.audit();
  const releasePages = await user.hold('**/book');
  releaseBook();
  await user.sees('Laying out the pages');
  expect((await bookOf(user, releasePages))[0].text).toMatch(/Medium.*Medium.*Medium/s);
  await user.sees('The book is in your downloads');
  releasePuzzle();
  await user.sees('Your puzzle is ready');
  expect(await user.editor.inputValue()).toBe('A + 1 = 3');
  await user.press('Play it now');
  await expect.poll(() => user.page.title()).toMatch(/^Sudoku 6×6/);
});

test('"Try again" orders what the form shows', async () => {
  const user = await openOrder({ Puzzles: '2' });
  const busy = (route) => route.fulfill({ status: 503, json: problem('overloaded', 'Full.') });
  for (const path of ['**/generate/batch', '**/grid/generate']) await user.page.route(path, busy, { times: 1 });
  await user.press('Download the book');
  await user.button('Try again').waitFor();
  await choose(user, { Kind: 'Killer', Size: '4×4' });
  expect((await bookOf(user, () => user.press('Try again')))[0].text).toMatch(/cage/i);
  await user.press('New puzzle');
  await user.button('Try again').waitFor();
  await choose(user, { Size: '6×6' });
  await user.press('Try again');
  await expect.poll(() => user.page.title()).toMatch(/^Killer Sudoku 6×6/);
});

test("a refusal gives the service's reason, in the form's words", async () => {
  const user = await openOrder({
    Kind: 'Magic',
    Size: '3×3',
    Difficulty: 'Easy',
    Symmetry: 'Quarter turn',
    Puzzles: '30',
  });
  const refusal = () => user.page.locator('.note.bad').first().textContent();
  await user.press('Download the book');
  expect(await refusal()).toMatch(/^Only 16 of 30 .* fewer than 30 different puzzles\. Lower “Puzzles”/);
  await choose(user, { Gutter: 'wide' });
  await user.press('Download the book');
  await user.sees(/“Gutter”.*6mm/);
  await choose(user, { 'First page': 'ix' });
  await user.press('Download the book');
  await user.sees('"ix" is not a whole number');
  await user.press('Dismiss');

  const detail =
    'No 9x9 sudoku with needs=xy_wing and symmetry=half-turn was found in time. Change that, or raise timeoutMs.';
  const json = problem('generation_timeout', detail);
  await user.page.route('**/grid/generate', (route) => route.fulfill({ status: 422, json }));
  await user.press('New puzzle');
  expect(await refusal()).toBe(
    'No 9x9 sudoku with “Pattern to practise: XY-wing” and “Symmetry: Half turn” was found in time. Change that.',
  );
});

test('a choice outlasts a size or a kind that cannot have it', async () => {
  const user = await openOrder({ Difficulty: 'Hard', Size: '4×4' });
  const shown = () => Promise.all(['Size', 'Difficulty'].map((label) => field(user, label).inputValue()));
  expect(await shown()).toEqual(['4', 'easy']);
  await choose(user, { Size: '8×8' });
  expect(await shown()).toEqual(['8', 'hard']);
  await choose(user, { Kind: 'Magic' });
  expect(await shown()).toEqual(['4', 'hard']);
  await choose(user, { Kind: 'Jigsaw' });
  expect(await shown()).toEqual(['8', 'hard']);
});

test('the focus is kept when an order is cancelled, or a section removed', async () => {
  const user = await openOrder({});
  const focused = () => user.page.evaluate(() => document.activeElement.textContent);
  await user.hold('**/grid/generate');
  await user.button('New puzzle').press('Enter');
  await user.button('Cancel').press('Enter');
  expect(await focused()).toBe('New puzzle');
  await user.button('Add these as a section').press('Enter');
  await user.button('Remove section 1').press('Enter');
  expect(await focused()).toBe('Add these as a section');
});

test('a Sudoku is ordered by the pattern that it needs', async () => {
  const user = await openOrder({ 'Pattern to practise': 'XY-wing' });
  await user.press('Today’s puzzle');
  const [seed] = (await user.page.locator('.play .badge').textContent()).match(/XY-wing.*(\d{4}-.*)/).slice(1);
  const { cells } = await (await site.server.post('/grid/generate', { needs: 'xy_wing', seed })).json();
  expect(await user.values()).toBe(cells.flat().filter(Boolean).join(' '));
});

test("a cryptarithm is the service's, by difficulty, style, key and phrase", async () => {
  const user = await openOrder({ Kind: 'Cryptarithm', Difficulty: 'Easy' }, { ...PHONE, colorScheme: 'dark' });
  const letters = async () => new Set(await user.lit('cell[data-key]'));
  await user.press('Today’s puzzle');
  const [, seed] = (await user.page.locator('.play .badge').textContent()).match(/^Easy · (.*)/);
  const { puzzles } = await (
    await site.server.post('/cryptarithm/generate', { difficulty: 'easy', seed, limit: 1 })
  ).json();
  expect(await letters()).toEqual(new Set(Object.keys(puzzles[0].solution)));

  await user.goTo('New');
  await user.page.getByText('More choices').click();
  const keyed = { Style: 'Letters from a key', Working: 'Long division', Difficulty: 'Any' };
  await choose(user, { ...keyed, Key: 'pathfinder', 'Phrase to decode': 'the end' });
  await user.audit();
  await user.press('New puzzle');
  await user.sees('Decode 238 867');
  expect([...(await letters())].join('')).toMatch(/^[PATHFINDER]{5,}$/);
});

test('a book has its paper, title page, numbers and sections, and "Any" is a mix, easiest first', async () => {
  const user = await openOrder({
    Difficulty: 'Any',
    Puzzles: '4',
    Paper: 'Other',
    'Width and height': '7x10in',
  });
  await choose(user, { Title: 'Class <b>6</b>', Gutter: '8mm', 'First puzzle': '41', 'First page': '101' });
  await user.page.getByLabel('Title page').check();
  await user.page.getByLabel('Worked solutions').check();
  await user.press('Add these as a section');
  await choose(user, { Kind: 'Cryptarithm', Style: 'Number words', Puzzles: '1' });
  await user.press('Add these as a section');
  await choose(user, { 'Section 2: Number words, 1 puzzle': 'Doubly true' });
  await user.audit();
  await user.page.reload();
  const pages = await bookOf(user);
  expect(pages[0].size).toEqual([7 * 72, 10 * 72]);
  expect(pages[0].text).toMatch(/Class <b>6<\/b>.*Sudoku 9×9.*10\d.*Doubly true/s);
  const rest = pages.slice(1).map(({ text }) => text);
  expect(rest.join(' ')).toMatch(/41.*Easy.*42.*Medium.*43.*Hard.*44.*Diabolical.*Doubly true.*45.*column/s);
});
