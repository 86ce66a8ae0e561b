import sharp from 'sharp';
import { expect, test } from 'vitest';
import { SOLVED, SUDOKU } from '../support/app.mjs';
import { PHONE } from '../support/browser.mjs';
import { digits, lines, page } from '../support/pictures.mjs';
import { usePlay } from '../support/play.mjs';

const site = usePlay();
const GIVENS = SUDOKU.match(/[1-9]/g).join(' ');

const CELLS = SUDOKU.replace(/\s/g, '')
  .match(/.{9}/g)
  .map((row) => [...row].map(Number));
const pictureOf = (cells = CELLS) =>
  page(lines() + digits(cells))
    .png()
    .toBuffer();
const widthShown = (user) =>
  user.page.locator('.picture img').evaluate((image) => image.decode().then(() => image.naturalWidth));

/** No driver can put a picture on the clipboard, and Firefox empties the data of an event that a script makes. */
const paste = (user, bytes, text) =>
  user.editor.evaluate(
    (field, [bytes, text]) => {
      const files = [new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' })];
      const event = new Event('paste', { bubbles: true, cancelable: true });
      return field.dispatchEvent(Object.assign(event, { clipboardData: { files, getData: () => text } }));
    },
    [[...bytes], text],
  );

test('a picture is dropped or pasted, and stays beside its own puzzle only', async () => {
  const user = await site.open();
  const png = await pictureOf();
  await user.enter('A + 1 = 3');
  await user.drop('blank.png', await sharp(png).linear(0, 255).toBuffer());
  await user.sees(/^blank\.png: .*grid/);
  await user.drop('huge.png', Buffer.concat([png, Buffer.alloc(2 ** 24)]));
  await user.sees('huge.png is over 16 MiB');
  expect(await paste(user, png, '1\t2'), 'the text of a spreadsheet is left to the browser').toBe(true);
  expect(await user.editor.inputValue()).toBe('A + 1 = 3');

  await user.goTo('New');
  await user.drop('no-ending', png);
  await user.sees('Every cell was read clearly.');
  expect([await user.values(), await widthShown(user)]).toEqual([GIVENS, 630]);
  await user.press('Back to my text');
  expect([await user.editor.inputValue(), await user.page.locator('.picture').count()]).toEqual(['A + 1 = 3', 0]);
  await paste(user, png, '');
  await user.sees('Every cell was read clearly.');
  await user.audit();
});

test('on a phone, a doubt is marked under the photo, and mended on the board', async () => {
  const user = await site.open({ ...PHONE, colorScheme: 'dark' });
  const buffer = await sharp(await pictureOf(CELLS.with(0, CELLS[0].with(1, 7))))
    .jpeg()
    .toBuffer();
  await user.page.locator('input[capture]').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  await user.page.locator('.picture .note.warning').waitFor();
  await user.sees(/doubtful cells?: r1c2/);
  expect(await user.page.locator('.board .doubt').count()).toBeGreaterThan(0);
  await user.audit();
  await user.tap(user.cell('r1c2'));
  await user.tap(user.button('3'));
  await user.press('All are right');
  expect([await user.page.locator('.doubt, .picture .note').count(), await widthShown(user)]).toEqual([0, 630]);
  await user.sees('Exactly one solution');
  await user.press('Solve');
  await expect.poll(user.values).toBe([...SOLVED].join(' '));
});
