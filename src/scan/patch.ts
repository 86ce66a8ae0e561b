// A patch is the square of grey levels that the network sees: one cell, with a margin that shows what crosses its edges.

export const PATCH = 32;
/** The side of a patch, in cells. */
export const PATCH_SPAN = 1.2;
/** The middle of a patch is this many pixels in from each side, clear of the grid's lines. */
export const INSET = 7;
const MIDDLE = PATCH - 2 * INSET;
/** Ink that is fainter than this share of the givens' is left faint, so that a blank's noise does not swell. */
const FAINTEST = 0.4;
const STRONGEST = 2;

/** A patch's background, and how far the darkest and the lightest of its middle stand from that. */
export interface Tones {
  paper: number;
  dark: number;
  light: number;
}

export function tonesOf(patch: Float32Array): Tones {
  const middle = new Float32Array(MIDDLE * MIDDLE);
  for (let y = 0; y < MIDDLE; y++) {
    for (let x = 0; x < MIDDLE; x++) middle[y * MIDDLE + x] = patch[(y + INSET) * PATCH + x + INSET];
  }
  middle.sort();
  const paper = middle[middle.length / 2];
  return { paper, dark: paper - middle[4], light: middle[middle.length - 5] - paper };
}

/**
 * Turns grey levels into ink, which is 0 on the paper and about 1 on a digit. `contrast` is that of the grid's
 * givens, and is negative where they are lighter than their background. One cell may be the other way round, as when
 * it is selected. Returns this cell's own contrast, signed likewise.
 */
export function toInk(patch: Float32Array, { paper, dark, light }: Tones, contrast: number): number {
  const [usual, opposite] = contrast > 0 ? [dark, -light] : [-light, dark];
  const isInverted = Math.abs(opposite) > Math.max(2 * Math.abs(usual), FAINTEST * Math.abs(contrast));
  const own = isInverted ? opposite : usual;
  const scale = Math.abs(own) > FAINTEST * Math.abs(contrast) ? own : FAINTEST * contrast;
  for (let index = 0; index < patch.length; index++) {
    patch[index] = Math.max(-STRONGEST, Math.min(STRONGEST, (paper - patch[index]) / scale));
  }
  return own;
}
