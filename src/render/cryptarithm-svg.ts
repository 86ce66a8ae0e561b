import type { Digits } from '../solver/cryptarithm/domains.ts';
import { type Figure, figureOf } from '../solver/cryptarithm/figure.ts';
import type { Layout } from '../solver/cryptarithm/layout.ts';
import type { Cryptarithm } from '../solver/cryptarithm/read.ts';
import type { CryptarithmResult } from '../solver/cryptarithm/schema.ts';
import type { CryptarithmHint } from '../solver/cryptarithm/techniques/schema.ts';
import { drawFigure, drawHint } from './cryptarithm-picture.ts';
import { describeLetters } from './cryptarithm-text.ts';
import { searchCaption } from './svg.ts';
import { toSvg } from './svg-document.ts';
import { describeSearch } from './text.ts';

/** The puzzle beside its first solution, if it has one. `layout` is the one that the solution fits. */
export function cryptarithmSvg(
  read: Cryptarithm,
  result: CryptarithmResult,
  layout?: Layout,
  hasCaption = true,
): string {
  const { letters, solutions, decoded = [] } = result;
  const digits = solutions.length > 0 ? letters.map((letter) => solutions[0][letter]) : [];
  const drawing = drawFigure(figureOf(read, layout), letters, [], ...(digits.length > 0 ? [digits] : []));
  const message = decoded.slice(0, 1).map((text) => `Decoded: ${text}`);
  return toSvg(drawing, 'Cryptarithm', hasCaption ? [...searchCaption(result), ...message] : message);
}

export function cryptarithmHintSvg(figure: Figure, progress: Digits, hint: CryptarithmHint, hasCaption = true): string {
  const caption = hint.steps[0]?.text ?? describeLetters(hint) ?? describeSearch(hint);
  return toSvg(drawHint(figure, progress, hint), 'Cryptarithm', hasCaption ? [caption] : []);
}
