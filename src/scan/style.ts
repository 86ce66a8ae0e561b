// The givens of a puzzle are all set alike. So a digit in another size, weight or colour was put there by someone else.
import { range, sumOf } from '../solver/core/numbers.ts';
import { type Cell, placeOf } from './cells.ts';
import { distance, type Image, quantile } from './image.ts';
import { INSET, PATCH } from './patch.ts';

const FEWEST_GIVENS = 17;
/** In a photograph, light and focus change across the page, so a digit is held only to this many of the nearest. */
const NEIGHBOURS = 9;
/** How far a digit may be from the givens. Height and stroke are ratios, and hue and tone are shares of the contrast. */
const ON_SCREEN = { height: 1.15, stroke: 1.25, hue: 0.15, tone: 0.3 };
const ON_PAPER = { height: 1.25, stroke: 1.7, hue: 0.4, tone: 0.5 };
/** Where the coloured digits are mostly thin, one need only be this much thinner. A stroke's width is a rough measure. */
const THINNER = 1.12;
const INKED = 0.4;

interface Style {
  /** In pixels of a patch. */
  height: number;
  stroke: number;
  /** Red, green and blue. */
  ink: number[];
  paper: number[];
}

/** An `entry` is plainly a player's own. Of an `unlike` digit, that is not known. */
type Author = 'given' | 'entry' | 'unlike';

/** The strongest ink in the middle of each row of a patch. */
const peaksOf = (ink: Float32Array) =>
  range(PATCH).map((y) => Math.max(...ink.subarray(y * PATCH + INSET + 3, (y + 1) * PATCH - INSET - 3)));

/** The height of the tallest unbroken piece of strong ink down the middle of a cell. */
export function tallestPiece({ ink }: Cell): number {
  let [tallest, height] = [0, 0];
  for (const peak of peaksOf(ink).slice(4, -4)) {
    height = peak > 0.6 ? height + 1 : 0;
    tallest = Math.max(tallest, height);
  }
  return tallest;
}

function styleOf(image: Image, { frame, ink }: Cell): Style {
  const [first, last] = [INSET, PATCH - INSET];
  const peaks = peaksOf(ink);
  /** Where the ink ends, between pixels, going one way from the middle. Near that, a hairline may leave a gap. */
  const reach = (step: number) => {
    let y = PATCH / 2;
    const goesOn = () => range(Math.abs(y - PATCH / 2) < 4 ? 3 : 1).some((gap) => peaks[y + (gap + 1) * step] > INKED);
    while (goesOn()) y += step;
    return y + step * Math.max(0, Math.min(1, (peaks[y] - INKED) / (peaks[y] - peaks[y + step]) || 0));
  };
  const [top, bottom] = [reach(-1), reach(1)];
  let [area, outline] = [0, 0];
  const pixels: number[] = [];
  for (let y = Math.max(4, Math.floor(top) - 1); y <= Math.min(PATCH - 5, bottom + 1); y++) {
    for (let index = y * PATCH + first; index < y * PATCH + last; index++) {
      const at = (offset: number) => Math.max(0.15, ink[index + offset]) - 0.15;
      area += at(0);
      outline += Math.sqrt((at(1) - at(0)) ** 2 + (at(PATCH) - at(0)) ** 2);
      pixels.push(index);
    }
  }
  const colourOf = (chosen: number[]) => {
    const colours = chosen.map((index) => image.colourAt(placeOf(frame, index % PATCH, Math.floor(index / PATCH))));
    return range(3).map((channel) => sumOf(colours.map((colour) => colour[channel])) / colours.length);
  };
  return {
    height: bottom - top,
    // A stroke has two sides.
    stroke: (2 * area) / outline,
    ink: colourOf(pixels.filter((index) => ink[index] > 0.85)),
    paper: colourOf(pixels.filter((index) => index % 3 === 0 && Math.abs(ink[index]) < 0.1)),
  };
}

const greyOf = (colour: number[]) => sumOf(colour) / 3;
const chromaOf = (colour: number[]) => Math.max(...colour) - Math.min(...colour);

/** Ink's colour as a screen shows it, whatever is behind; and as it dims paper, whatever the light. */
const viewsOf = ({ ink, paper }: Style) => [
  ink,
  ink.map((value, channel) => (255 * (value + 5)) / (paper[channel] + 5)),
];

function gapsBetween(style: Style, givens: Style[], isOnScreen: boolean) {
  const usual = (measure: (style: Style) => number) => quantile(givens, 0.5, measure);
  const papers = [range(3).map((channel) => usual(({ paper }) => paper[channel])), [255, 255, 255]];
  const gaps = viewsOf(style)
    .slice(0, isOnScreen ? 1 : 2)
    .map((colour, view) => {
      const theirs = range(3).map((channel) => usual((given) => viewsOf(given)[view][channel]));
      const contrast = Math.max(...theirs.map((value, channel) => Math.abs(papers[view][channel] - value)));
      // Cameras smear colour, so coloured ink varies more than black.
      return colour.map((value, channel) => (value - theirs[channel]) / (contrast + chromaOf(theirs)));
    });
  const height = style.height / usual(({ height }) => height);
  return {
    height: Math.max(height, 1 / height),
    stroke: usual(({ stroke }) => stroke) / style.stroke,
    hue: Math.min(...gaps.map(chromaOf)),
    tone: Math.min(...gaps.map((gap) => Math.abs(greyOf(gap)))),
    isMoreColoured: chromaOf(style.ink) > usual(({ ink }) => chromaOf(ink)),
  };
}

/** Sharp ink on a perfectly even ground, as no camera gives. */
export function isScreenshot(digits: Cell[]): boolean {
  const evenness = ({ ink }: Cell) => ink.filter((value) => Math.abs(value) < 0.015).length / ink.length;
  const contrasts = digits.map(({ contrast }) => Math.abs(contrast));
  return quantile(digits, 0.5, evenness) > 0.38 && quantile(contrasts, 0.75) > 100;
}

/** Who wrote each digit. On a screen, the givens are the boldest. */
export function authorsOf(image: Image, digits: Cell[], isOnScreen: boolean): Author[] {
  const styles = digits.map((cell) => styleOf(image, cell));
  const limits = isOnScreen ? ON_SCREEN : ON_PAPER;
  const gaps = digits.map(({ frame }, index) => {
    const rank = (other: number) => (isOnScreen ? -styles[other].stroke : distance(frame, digits[other].frame));
    const givens = range(digits.length)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, isOnScreen ? FEWEST_GIVENS : NEIGHBOURS)
      .map((other) => styles[other]);
    return gapsBetween(styles[index], givens, isOnScreen);
  });
  // Colour alone may be a highlight, and weight alone a way to pick out some givens.
  const colouredStrokes = gaps.filter(({ hue }) => hue > limits.hue).map(({ stroke }) => stroke);
  const hasEntries = isOnScreen && quantile(colouredStrokes, 0.5) > limits.stroke;
  return gaps.map(({ height, stroke, hue, tone, isMoreColoured }) => {
    if (hasEntries && isMoreColoured && hue > limits.hue && stroke > THINNER) return 'entry';
    const isLike = height <= limits.height && stroke <= limits.stroke && hue <= limits.hue && tone <= limits.tone;
    return isLike ? 'given' : 'unlike';
  });
}
