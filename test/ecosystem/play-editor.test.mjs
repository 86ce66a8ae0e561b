import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/core/budget.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';
import { restate } from '../../src/solver/restate.ts';
import { EXAMPLES } from '../../src/web/views/solve/examples.ts';
import { BROWSER, PHONE } from '../support/browser.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();

const puzzleIn = (text) => {
  const { name, model } = readPuzzle(text, {}, new Budget({}));
  return restate(name, model);
};
const example = (name) => EXAMPLES.find((each) => each.name === name).draft.text;

/** Someone at the editor. Places are as "12" for the centre of r1c2, or [row, column] for any point. */
async function openEditor(options = {}) {
  const user = await site.open(options);
  const { page } = user;
  const touch = options.hasTouch && BROWSER === 'chromium' && (await page.context().newCDPSession(page));
  async function pointsOf(places) {
    const [first, second] = await Promise.all(
      [0, 1].map((nth) => page.locator('.ruler.across span').nth(nth).boundingBox()),
    );
    const [{ x, y }, side] = [await page.locator('.cells').boundingBox(), second.x - first.x];
    return places.map(([row, column]) => ({ x: x + (column - 0.5) * side, y: y + (row - 0.5) * side }));
  }
  /** One gesture, by finger where the browser can be touched. With one place it is a tap. */
  async function drag(...places) {
    await user.rest();
    await stroke(await pointsOf(places.flatMap((place) => (typeof place === 'string' ? place.split(' ') : [place]))));
  }
  async function stroke([first, ...rest]) {
    if (touch) {
      const send = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', first);
      for (const point of rest) await send('touchMove', point);
      return send('touchEnd');
    }
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  }
  const lines = async () => (await user.editor.inputValue()).split('\n');
  return {
    ...user,
    pointsOf,
    drag,
    stroke,
    lines,
    pick: (label) => page.locator('.toolbox select').selectOption({ label }),
    choose: (name, label) => page.getByRole('combobox', { name }).selectOption({ label }),
    /** The lines of the text that state rules. */
    states: (...rules) =>
      expect.poll(async () => (await lines()).filter((line) => /^[a-z]{2}/.test(line))).toEqual(rules),
  };
}

/** A way over some cells from neighbour to neighbour, which comes back along a branch only to reach another. */
function walkOver(cells) {
  const [left, way] = [new Set(cells), []];
  (function visit(cell) {
    left.delete(cell);
    way.push([cell.row, cell.column]);
    for (const next of left) {
      if (Math.abs(next.row - cell.row) + Math.abs(next.column - cell.column) !== 1) continue;
      visit(next);
      if (left.size > 0) way.push([cell.row, cell.column]);
    }
  })(cells[0]);
  return way;
}

test('on a phone, a whole killer takes a drag for each cage and a tap for each digit, with no scrolling', async () => {
  const { cages } = puzzleIn(example('Killer'));
  const user = await openEditor(PHONE);
  await user.tap(user.button('Cage'));
  await user.page.locator('.preview').evaluate((board) => board.scrollIntoView());
  // The keys are found once and no gesture waits for the page, so a key or a board that moved would be missed.
  const keys = await user.page.locator('.keypad button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  const board = await user.page.locator('.cells').boundingBox();
  expect([board.y > 0, keys[0].y < PHONE.viewport.height - 24]).toEqual([true, true]);
  const gestures = { taps: 1, drags: 0 };
  for (const { sum, cells } of cages) {
    await user.stroke(await user.pointsOf(walkOver(cells)));
    for (const digit of `${sum}`) await user.stroke([keys['1234567890'.indexOf(digit)]]);
    gestures.drags++;
    gestures.taps += `${sum}`.length;
  }
  const sorted = (some) => some.map(({ sum, cells }) => [sum, ...cells.map(Object.values).sort()].join()).sort();
  expect(sorted(puzzleIn(await user.editor.inputValue()).cages)).toEqual(sorted(cages));
  await user.sees('Exactly one solution');
  await user.sees(/, rated \d/);
  expect(await user.page.locator('.cells').boundingBox()).toEqual(board);
  // At 3 s for a drag and 1 s for a tap, which leaves time to look at the paper, this is under three minutes.
  expect(gestures).toEqual({ drags: 34, taps: 55 });
  await user.audit();
});

test('every rule that the service lists has a tool, which writes what the service reads', async () => {
  const user = await openEditor();
  await user.choose('Size', '6×6');
  const { rules } = await (await fetch(`${site.server.url}/grid/rules?size=6`)).json();
  for (const { type, name, form, value, needs } of rules.filter(({ type }) => !['cage', 'region'].includes(type))) {
    await user.pick(name);
    if (!form) await user.click(user.page.getByLabel('is in force'));
    else await user.drag({ pair: '11 12', diagonal: '12 23', corner: '11 22' }[form.name] ?? '11 12 13');
    if (needs === 'copy') await user.drag('41');
    if (value || needs === 'values') await user.keys('3');
    const { constraints, diagonals } = puzzleIn(await user.editor.inputValue());
    expect(diagonals ? ['diagonals'] : constraints.map((rule) => rule.type)).toEqual([type]);
    await user.cell('r6c6').press('Control+z');
    await user.states();
  }
});

test('a rule that the page has never heard of gets its tool', async () => {
  const user = await openEditor();
  const form = { name: 'line', description: 'a line of 3 or more', minCells: 3 };
  const rules = [{ type: 'tide', name: 'Tide line', aliases: [], sentence: 'Values ebb.', form, value: {} }];
  await user.page.route('**/grid/rules*', (route) => route.fulfill({ json: { rules } }));
  await user.page.reload();
  await user.pick('Tide line');
  await user.sees('Values ebb. Drag along it, then type its number.');
  await user.drag('11 12');
  await user.sees('It must be a line of 3 or more.');
  await user.drag('11 22 23');
  await user.keys('1', '2');
  await user.states('tide 12: r1c1 r2c2 r2c3');
});

test('lines, dots, corners and outside clues go where they are drawn or tapped, and are picked and erased', async () => {
  const user = await openEditor();
  await user.choose('Size', '4×4');
  await user.pick('Thermometer');
  await user.drag('11 22 23 24 23');
  await user.pick('Arrow');
  await user.drag('42 41 31 32');
  await user.keys('2');
  await user.pick('White dot');
  await user.drag([3, 3.45]);
  await user.pick('Quadruple');
  await user.drag([3.6, 3.4]);
  await user.keys('1', '4');
  await user.pick('Whisper line');
  await user.drag('13 14 24 13');
  await user.pick('Sandwich');
  await user.drag('24 23');
  await user.keys('5');
  const drawn = [
    'thermo: r1c1 r2c2 r2c3',
    'arrow r4c1 r4c2: r3c1 r3c2',
    'difference: r3c3 r3c4',
    'quadruple 1 4: r3c3 r3c4 r4c3 r4c4',
    'whisper: r1c3 r1c4 r2c4 r1c3',
  ];
  await user.states(...drawn, 'sandwich 5: r2c4 r2c3 r2c2 r2c1');
  await user.sees('No solution');
  await user.drag([2, 5]);
  await user.keys('0');
  await user.states(...drawn, 'sandwich 0: r2c4 r2c3 r2c2 r2c1');
  await user.press('Erase');
  await user.press('Thermometer');
  await user.drag('22');
  await user.press('Erase');
  await user.states(...drawn.slice(1));
  await user.audit();
});

test('the keys alone set givens, cages and lines, and undo and redo them', async () => {
  const user = await openEditor();
  await user.choose('Size', '4×4');
  await user.cell('r1c1').focus();
  await user.keys('1', 'ArrowRight', '3', '2', 'ArrowDown');
  await user.button('Cage').press('Enter');
  await user.cell('r2c2').focus();
  await user.keys('Shift+ArrowLeft', '7', '7', 'Backspace', 'ArrowDown');
  await user.pick('Thermometer');
  await user.cell('r3c1').focus();
  await user.keys('Space', 'ArrowDown', 'ArrowRight', 'Space', 'Enter');
  await user.states('cage 7: r2c1 r2c2', 'thermo: r3c1 r4c2');
  expect((await user.lines())[1]).toBe('1 2 . .');
  await user.hears('r4c2', 'the thermometer at r3c1, cell 2 of 2');
  await user.keys('Control+z', 'Control+z');
  await user.states();
  await user.keys('Control+y');
  await user.states('cage 7: r2c1 r2c2');
});

test('the text and the board follow each other, and keep a title, a rule and the way that it was written', async () => {
  const user = await openEditor();
  const pasted = 'Monday killer\n1..4\n.4..\n2..3\n...1\nCage 5: R1C2, R1C3\nAnti-king';
  await user.enter(pasted);
  await user.untilRead();
  await user.drag('21');
  await user.keys('3');
  expect(await user.lines()).toEqual([
    ...['# Sudoku', '# Monday killer', '1 . . 4', '3 4 . .', '2 . . 3', '. . . 1'],
    ...['cage 5: r1c2 r1c3', 'antiKing'],
  ]);
  await user.editor.press('Control+End');
  await user.editor.pressSequentially('\neven: r4c1');
  await user.hears('r4c1', 'the square at r4c1');
  expect(await user.page.locator(':focus').getAttribute('aria-label')).toBe('Puzzle');

  await user.press('Cage');
  await user.drag('12');
  await user.press('Erase');
  await user.untilRead();
  expect(await user.page.locator('.note.bad').count()).toBe(0);
  await user.press('Back to my text');
  expect(await user.editor.inputValue()).toBe(pasted);
});

test('a half-drawn jigsaw stays editable in both views and after a reload, and its last region draws itself', async () => {
  const user = await openEditor();
  await user.enter('....\n....\n....\n....\nthermo: r1c1 r1c2\nthermo: r1c1 r4c4 r9');
  await user.sees('has no place');
  await user.press('Region');
  await user.drag('11 12 13');
  await user.page.reload();
  await user.sees('Unfinished');
  await user.hears('r1c2', 'the thermometer');
  await user.editor.fill((await user.editor.inputValue()).replace('. . . .', '1 . . .').replace(/\n.*r9/, ''));
  await user.hears('r1c1', 'given 1');
  await user.press('Region');
  await user.drag('11 21');
  await user.drag('14 24 23 22');
  await user.drag('32 31 41 42');
  await user.states('regions: 1112 1222 3300 3300', 'thermo: r1c1 r1c2');
  await user.sees(/\d+ solutions/);
  await user.audit();
});

test('a board has holes and long numbers, and passing through a small size or another kind crops nothing', async () => {
  const user = await openEditor(PHONE);
  await user.choose('Kind', 'Hidato');
  await user.choose('Rows', '3');
  await user.choose('Columns', '5');
  await user.page.locator('.preview').evaluate((board) => board.scrollIntoView());
  await user.drag('35');
  for (const digit of '12') await user.tap(user.button(digit));
  await user.press('Hole');
  await user.drag('11 12 13');
  await user.drag('12');
  await user.choose('Columns', '2');
  await user.choose('Kind', 'Magic square');
  await user.choose('Kind', 'Numbrix');
  await user.choose('Columns', '5');
  expect(await user.lines()).toEqual(['# Numbrix', ' X  .  X  .  .', ' .  .  .  .  .', ' .  .  .  . 12']);
});

test('while setting it counts and rates, marks a clash, and shows what each cell can be', async () => {
  const user = await openEditor();
  await user.choose('Size', '4×4');
  await user.sees('288 solutions');
  await user.pick('Thermometer');
  await user.drag('11 12 13');
  await user.click(user.page.getByLabel('Show what each cell can be'));
  await user.hears('r1c2', 'marks 2 3,');
  await user.press('Given');
  await user.drag('14');
  await user.keys('2');
  await user.hears('r1c2', 'marks 3,');
  await user.drag('24');
  await user.keys('2');
  await user.sees('No solution');
  expect(await user.lit('wrong')).toEqual(['r1c4', 'r2c4']);
  await user.keys('Delete');
  await user.sees('12 solutions');
});

test('options that were set for an empty board go into its text, and a key takes the focus from a button', async () => {
  const user = await openEditor();
  await user.choose('Kind', 'Magic square');
  await user.click(user.page.locator('.options summary'));
  await user.page.getByRole('textbox', { name: 'Values' }).fill('any');
  await user.choose('Size', '3×3');
  await user.drag('11');
  await user.keys('7');
  await user.press('Undo');
  await user.keys('-', '4', '0', 'Space');
  await user.page.getByLabel('Sum of a line').pressSequentially('30');
  await user.states('values any', 'sum 30');
  await user.hears('r1c1', 'given -40');
});

test('a doubtful cell is marked until it is changed or confirmed', async () => {
  const user = await openEditor();
  const text = '# Sudoku\n1 . . 4\n. 4 . .\n2 . . 3\n. . . 1';
  const draft = { version: 2, text, kind: 'auto', rules: {}, doubtful: { r1c1: 1, r1c2: null, r2c2: 4, r4c4: 1 } };
  await user.page.evaluate((json) => localStorage.setItem('cryptogrid.draft', json), JSON.stringify(draft));
  await user.page.reload();
  await user.sees('4 doubtful cells');
  await user.audit();
  await user.press('Next doubt');
  await user.keys('Enter', '2');
  expect(await user.lit('unsure')).toEqual(['r2c2', 'r4c4']);
  await user.editor.press('Control+End');
  await user.keys('Backspace', '2');
  await user.sees('1 doubtful cell: r2c2');
  await user.press('All are right');
  expect(await user.lit('unsure')).toEqual([]);
});

test('Share gives our link and a SudokuPad link, which both hold the puzzle', async () => {
  const user = await openEditor();
  await user.press('Thermometers');
  await user.untilRead();
  await user.press('Share');
  const link = await user.page.getByRole('link', { name: 'SudokuPad link' }).getAttribute('href');
  expect(puzzleIn(link)).toEqual(puzzleIn(example('Thermometers')));
  const friend = await site.open({ url: await user.page.getByLabel('It holds the puzzle').inputValue() });
  await friend.press('Share');
  expect(await friend.page.getByRole('link', { name: 'SudokuPad link' }).getAttribute('href')).toBe(link);
});
