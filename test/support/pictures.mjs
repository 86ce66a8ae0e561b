// Pictures of puzzles, in fonts that the scanner was not trained on, and spoilt as a camera would.
import { fileURLToPath } from 'node:url';
import { openSync } from 'fontkit';
import sharp from 'sharp';

const CELL = 50;
const MARGIN = 90;

const fontOf = (name, weight) =>
  openSync(
    fileURLToPath(
      new URL(`../../node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff`, import.meta.url),
    ),
  );
/** Each as its regular and its bold. */
export const FONTS = ['libre-franklin', 'barlow', 'source-serif-4'].map((name) =>
  [400, 700].map((weight) => fontOf(name, weight)),
);
export const HAND = fontOf('caveat', 500);

/** A character, centred on a place that is counted in cells. */
export function glyph(character, x, y, { font = FONTS[0][1], height = 0.5, colour = '#111', angle = 0 } = {}) {
  const { path, bbox } = font.glyphForCodePoint(String(character).codePointAt(0));
  const scale = height / font.glyphForCodePoint(56).bbox.height;
  const centre = `${-(bbox.minX + bbox.maxX) / 2} ${-(bbox.minY + bbox.maxY) / 2}`;
  const place = `translate(${x} ${y}) rotate(${angle}) scale(${scale} ${-scale}) translate(${centre})`;
  return `<path d="${path.toSVG()}" fill="${colour}" transform="${place}"/>`;
}

export const digits = (cells, style) =>
  cells.flatMap((row, y) => row.map((value, x) => (value ? glyph(value, x + 0.5, y + 0.5, style) : ''))).join('');

export const stroke = (path, width, colour = '#111', more = '') =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ${more}/>`;

/** The lines of a grid. Every `box`th is heavy. */
export function lines(side = 9, { box = 3, thin = 0.025, thick = 0.07, colour } = {}) {
  const line = (_, at) => stroke(`M0 ${at}H${side}M${at} 0V${side}`, at % box === 0 ? thick : thin, colour);
  return Array.from({ length: side + 1 }, line).join('');
}

/** A page with a drawing on it, whose unit is a cell, and with print above and below. */
export function page(drawing, { columns = 9, rows = 9, paper = '#fff' } = {}) {
  const [width, height] = [columns, rows].map((cells) => cells * CELL + 2 * MARGIN);
  const words = (y) =>
    [...'Fill in rows 1 to 9 by 30 May'].map((letter, x) =>
      letter === ' ' ? '' : glyph(letter, 0.3 * x, y, { height: 0.3, colour: '#777' }),
    );
  const body = `<g transform="translate(${MARGIN} ${MARGIN}) scale(${CELL})">${drawing}${words(-0.6)}${words(rows + 0.6)}</g>`;
  return sharp(Buffer.from(`<svg width="${width}" height="${height}">${body}</svg>`)).flatten({ background: paper });
}

/** A JPEG of a page: tilted, curled, turned, shaded, blurred and noisy. At a `harshness` of 1 it is still legible. */
export async function photograph(picture, random, harshness = 1) {
  const { data, info } = await picture.greyscale().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const about = (limit) => limit * (2 * random.fraction() - 1);
  const [angle, tiltX, tiltY, curl, zoom] = [about(0.2), about(0.25), about(0.25), about(0.02), 1.2 + about(0.1)];
  const [shadowAt, shadow] = [about(0.3), Math.min(0.9, 0.5 * harshness * random.fraction())];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const shot = Buffer.alloc(width * height);
  for (let index = 0; index < shot.length; index++) {
    const u = (index % width) / width - 0.5;
    const v = Math.floor(index / width) / height - 0.5;
    const depth = (1 + tiltX * u + tiltY * v) / zoom;
    const x = Math.max(0, Math.min(width - 1.01, ((u * cos + v * sin) / depth + 0.5) * width));
    const y = Math.max(
      0,
      Math.min(height - 1.01, ((v * cos - u * sin) / depth + curl * Math.sin(6 * u) + 0.5) * height),
    );
    const at = (y | 0) * width + (x | 0);
    const above = data[at] + (x % 1) * (data[at + 1] - data[at]);
    const below = data[at + width] + (x % 1) * (data[at + width + 1] - data[at + width]);
    const light = 0.8 * (1 - shadow * Math.max(0, Math.min(1, 12 * (u + v / 2 - shadowAt))));
    shot[index] = Math.max(0, light * (30 + above + (y % 1) * (below - above)) * 0.9 + about(10 * harshness));
  }
  return sharp(shot, { raw: { width, height, channels: 1 } })
    .rotate(90 * random.below(4))
    .blur(0.5 + 1.2 * harshness * random.fraction())
    .jpeg({ quality: 45 + random.below(45) })
    .toBuffer();
}

/** A puzzle in a font, size and ruling of the generator's choosing. */
export function printed(cells, random) {
  const font = FONTS[random.below(FONTS.length)][random.below(2)];
  const ruling = { thin: 0.015 + 0.02 * random.fraction(), thick: 0.06 + 0.04 * random.fraction() };
  return lines(9, ruling) + digits(cells, { font, height: 0.4 + 0.25 * random.fraction() });
}

/** A PNG of a puzzle that is written on one line. */
export const pictureOf = (line) =>
  page(lines() + digits(line.match(/.{9}/g).map((row) => [...row].map(Number))))
    .png()
    .toBuffer();

export const inBlanks = ({ cells, solution }, count) => {
  let left = count;
  return solution.map((row, y) => row.map((value, x) => (!cells[y][x] && left-- > 0 ? value : null)));
};

/** Cell borders of nine regions that are not the boxes. */
const JIGSAW = 'M0 0H9V9H0ZM3 0V1H4V2H2V3H3V5H2V6H4V7H3V9M6 0V2H7V3H5V4H6V7H7V8H5V9M0 3H2M3 3H5M7 3H9M0 6H2M4 6H9';
const ROUND = 'stroke-linecap="round" stroke-linejoin="round"';

/**
 * What is not a plain Sudoku, with the cause that its refusal must name. Each is drawn round a generator's answer, whose
 * digits alone would make a proper puzzle, so that the solver's veto cannot help.
 */
export const NOT_PLAIN = {
  killer: [
    /cages/,
    ({ cells }) => {
      const cage = (x, y) =>
        stroke(`M${x + 0.4} ${y + 0.1}h1.5v0.8h-1.8v-0.55`, 0.025, '#111', 'stroke-dasharray="0.09 0.06"');
      const total = (x, y) => glyph(9, x + 0.2, y + 0.19, { height: 0.18 });
      return page(lines() + digits(cells) + [cage, total].map((draw) => draw(0, 0) + draw(3, 4) + draw(6, 7)));
    },
  ],
  thermometer: [
    /lines/,
    ({ cells }) => {
      const thermometer =
        stroke('M1.5 1.5h2l1 1', 0.28, '#c4c4c4', ROUND) + stroke('M1.5 1.5h0', 0.75, '#c4c4c4', ROUND);
      return page(thermometer + lines() + digits(cells));
    },
  ],
  diagonals: [/lines/, ({ cells }) => page(stroke('M0 0L9 9M0 9L9 0', 0.03, '#777') + lines() + digits(cells))],
  dots: [
    /dots/,
    ({ cells }) => page(lines() + stroke('M2 1.5h0M4.5 5h0M7 7.5h0', 0.25, '#111', ROUND) + digits(cells)),
  ],
  windows: [/shaded/, ({ cells }) => page(stroke('M1 2.5h3m1 0h3M1 6.5h3m1 0h3', 3, '#ddd') + lines() + digits(cells))],
  jigsaw: [/jigsaw/, ({ cells }) => page(lines(9, { box: 9 }) + stroke(JIGSAW, 0.08) + digits(cells))],
  handwriting: [
    /handwriting|player's own/,
    (grid) => page(lines() + digits(grid.cells) + digits(inBlanks(grid, 3), { font: HAND, height: 0.55, angle: 5 })),
  ],
  'entries in grey': [
    /player's own/,
    (grid) => page(lines() + digits(grid.cells) + digits(inBlanks(grid, 5), { font: FONTS[0][0], colour: '#777' })),
  ],
  'a solution': [/filled in/, ({ solution }) => page(lines() + digits(solution))],
  crossword: [
    /crossword|not 9x9/,
    ({ cells }) => {
      const squares = cells.flatMap((row, y) => row.map((value, x) => (value ? `M${x} ${y + 0.5}h1` : '')));
      return page(lines(9, { box: 9 }) + stroke(squares.join(''), 1));
    },
  ],
  '6x6': [
    /not 9x9/,
    ({ cells }) => page(lines(6) + digits(cells.slice(3).map((row) => row.slice(3))), { columns: 6, rows: 6 }),
  ],
  '12x12': [/not 9x9/, ({ cells }) => page(lines(12) + digits(cells), { columns: 12, rows: 12 })],
  'two grids': [
    /several grids/,
    ({ cells }) =>
      page(`${lines() + digits(cells)}<g transform="translate(10)">${lines() + digits(cells)}</g>`, { columns: 19 }),
  ],
  'two grids that touch': [
    /not 9x9/,
    ({ cells }) => page(`${lines() + digits(cells)}<g transform="translate(9)">${lines()}</g>`, { columns: 18 }),
  ],
  'no grid': [/No Sudoku grid/, ({ cells }) => page(digits(cells))],
};

/** A game on a screen: bold givens, a player's entries in thinner blue, pencil marks, and a selected cell. */
export function screenshot(grid, isDark) {
  const [paper, ink, accent, wash, rule] = isDark
    ? ['#1c1f2a', '#eee', '#9ab0ff', '#303a60', '#555']
    : ['#fff', '#111', '#2d4bd0', '#dde4ff', '#aaa'];
  const entries = inBlanks(grid, 6);
  const marks = grid.cells.flatMap((row, y) =>
    row.map((value, x) => {
      const mark = (digit) =>
        glyph(digit, x + 0.22 + 0.28 * ((digit - 1) % 3), y + 0.22 + 0.28 * Math.floor((digit - 1) / 3), {
          font: FONTS[0][0],
          height: 0.19,
          colour: '#888',
        });
      return value || entries[y][x] ? '' : [...new Set([grid.solution[y][x], 1 + ((x * y) % 9)])].map(mark).join('');
    }),
  );
  const selection = stroke('M0 4.5H9M2.5 0V9', 1, wash) + stroke('M2.04 4.04h0.92v0.92h-0.92z', 0.06, accent);
  const values = digits(grid.cells, { colour: ink }) + digits(entries, { font: FONTS[0][0], colour: accent });
  return page(selection + lines(9, { colour: rule }) + values + marks.join(''), { paper });
}
