// Paints one patch. Places are in cells, from the middle of the cell, and ink is 0 on paper and 1 on a digit.
import { PATCH, PATCH_SPAN } from '../../dist/scan/patch.js';
import { GLYPH } from './fonts.mjs';

const PIXEL = PATCH_SPAN / PATCH;
const placeOf = (index) => (index + 0.5 - PATCH / 2) * PIXEL;

export class Canvas {
  ink = new Float32Array(PATCH * PATCH);

  /** The grid is never found exactly, so everything is a little shifted, scaled and turned. */
  constructor({ x, y, scaleX, scaleY, angle }) {
    this.xs = new Float32Array(PATCH * PATCH);
    this.ys = new Float32Array(PATCH * PATCH);
    for (let index = 0; index < PATCH * PATCH; index++) {
      const across = placeOf(index % PATCH);
      const down = placeOf(Math.floor(index / PATCH));
      this.xs[index] = x + scaleX * across + angle * down;
      this.ys[index] = y + scaleY * down - angle * across;
    }
  }

  /** Paints where `distance`, which is negative inside a shape, says. Its edge is `softness` wide. */
  fill(distance, tone, softness = PIXEL) {
    const { ink, xs, ys } = this;
    for (let index = 0; index < ink.length; index++) {
      const cover = 0.5 - distance(xs[index], ys[index]) / softness;
      if (cover > 0) ink[index] += Math.min(1, cover) * (tone - ink[index]);
    }
  }

  /** A line with round ends, which is dashed if `dash` is a length. */
  line([x0, y0], [x1, y1], width, tone, dash = 0) {
    const length = Math.hypot(x1 - x0, y1 - y0) || 1e-6;
    const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
    this.fill((x, y) => {
      const along = Math.max(0, Math.min(length, (x - x0) * dx + (y - y0) * dy));
      if (dash && (along / dash) % 1 > 0.6) return 1;
      return Math.sqrt((x - x0 - along * dx) ** 2 + (y - y0 - along * dy) ** 2) - width / 2;
    }, tone);
  }

  disc(centre, radius, tone) {
    this.line(centre, centre, 2 * radius, tone);
  }

  /** `bend` is two waves, each [height, frequency, phase], which push the strokes about as a hand does. */
  glyph(glyph, [x0, y0], height, tone, { stretch = 1, angle = 0, slant = 0, bend } = {}) {
    const { ink, xs, ys } = this;
    const scale = GLYPH / 2 / height;
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    const step = (PIXEL * scale) / 3;
    for (let index = 0; index < ink.length; index++) {
      const x = xs[index] - x0;
      const y = ys[index] - y0;
      let v = y * cos - x * sin;
      let u = (x * cos + y * sin + slant * v) / stretch;
      if (bend) {
        u += bend[0][0] * Math.sin(bend[0][1] * v + bend[0][2]);
        v += bend[1][0] * Math.sin(bend[1][1] * u + bend[1][2]);
      }
      if (Math.max(Math.abs(u), Math.abs(v)) > GLYPH / 2 - 1 - step) continue;
      let cover = 0;
      for (let down = -1; down <= 1; down++) {
        const row = ((GLYPH / 2 + v + down * step) | 0) * GLYPH;
        for (let across = -1; across <= 1; across++) cover += glyph[row + ((GLYPH / 2 + u + across * step) | 0)];
      }
      ink[index] += (cover / (9 * 255)) * (tone - ink[index]);
    }
  }
}

/** A Gaussian blur, with its deviations in pixels. */
export const blurred = (values, across, down = across) => blurredAndFlipped(blurredAndFlipped(values, across), down);

function blurredAndFlipped(values, deviation) {
  const reach = Math.ceil(2 * deviation);
  const weights = new Float32Array(2 * reach + 1).map((_, index) =>
    Math.exp(-(((index - reach) / deviation) ** 2) / 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const result = new Float32Array(values.length);
  const padded = new Float32Array(PATCH + 2 * reach);
  for (let y = 0; y < PATCH; y++) {
    for (let x = 0; x < padded.length; x++) padded[x] = values[y * PATCH + Math.max(0, Math.min(PATCH - 1, x - reach))];
    for (let x = 0; x < PATCH; x++) {
      let sum = 0;
      for (let offset = 0; offset < weights.length; offset++) sum += weights[offset] * padded[x + offset];
      result[x * PATCH + y] = sum / total;
    }
  }
  return result;
}
