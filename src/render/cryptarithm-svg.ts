import type { Layout } from '../solver/cryptarithm/layout.ts';
import type { Cryptarithm } from '../solver/cryptarithm/read.ts';
import type { CryptarithmResult } from '../solver/cryptarithm/schema.ts';
import { figureOf } from './cryptarithm-figure.ts';
import { drawFigure } from './cryptarithm-picture.ts';
import { searchCaption } from './svg.ts';
import { toSvg } from './svg-document.ts';

/** The puzzle beside its first solution, if it has one. `layout` is the one that the solution fits. */
export function cryptarithmSvg(
  read: Cryptarithm,
  result: CryptarithmResult,
  layout?: Layout,
  hasCaption = true,
): string {
  const { letters, solutions } = result;
  const digits = solutions.length > 0 ? letters.map((letter) => solutions[0][letter]) : [];
  const drawing = drawFigure(figureOf(read, layout), letters, [], ...(digits.length > 0 ? [digits] : []));
  return toSvg(drawing, 'Cryptarithm', hasCaption ? searchCaption(result) : []);
}
