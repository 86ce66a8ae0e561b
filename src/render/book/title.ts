// A title is the only text in a book that may mix directions. bidi-js orders it, by the Unicode algorithm. pdfkit shapes
// a word of Hebrew or Arabic, and reverses it, so such a word is handed over whole and as it was typed.
import bidiFactory, { type EmbeddingLevels } from 'bidi-js';
import { tidy } from '../../solver/core/text.ts';
import { type Drawing, type Font, type Label, type Measure, wrap } from '../drawing.ts';
import type { Size } from './paper.ts';
import { MIN_TYPE } from './slot.ts';

// Its types describe an ES module, but Node loads its CommonJS build.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();

const LINE_HEIGHT = 1.2;
/** These steer the order, and are not drawn. The two overrides are not among them, and are refused as unprintable. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g;
/** What can be drawn at once in a run from right to left: a word, or else one sign. */
const RTL_PIECES = /\p{L}[\p{L}\p{M}\p{Join_Control}]*|.\p{M}*/gu;
/** The same from left to right, where Arabic digits go singly, as pdfkit would reverse them too. */
const LTR_PIECES = /\P{Script=Arabic}+|./gu;

/** Spares the two marks that `tidy` would make into spaces. */
export const tidyTitle = (typed: string): string =>
  typed
    .replace(/[^\u200e\u200f]+/g, tidy)
    .replace(/\s+/g, ' ')
    .trim();

/**
 * As large as fits the room, up to `largest`. At the least size it takes the height that it needs, which ends at its last
 * baseline. `align` is 0 for the left of the room, 0.5 for the middle, and 1 for the right.
 */
export function setTitle(title: string, room: Size, largest: Font, align: number, measure: Measure): Drawing {
  const embedding = bidi.getEmbeddingLevels(title);
  for (let { size } = largest; ; size = Math.max(MIN_TYPE, 0.95 * size)) {
    const font = { size, isBold: largest.isBold };
    const widthOf = (text: string) => measure(text.replace(DIRECTION_MARKS, ''), font);
    const lines = wrap(title, (line) => widthOf(line) <= room.width);
    const baseline = (index: number) => size * (1 + LINE_HEIGHT * index);
    const height = baseline(Math.max(0, lines.length - 1));
    if (size > MIN_TYPE && (height > room.height || lines.join(' ') !== title)) continue;
    const labels: Label[] = [];
    let end = 0;
    for (const [index, line] of lines.entries()) {
      const start = title.indexOf(line, end);
      end = start + line.length;
      let x = align * (room.width - widthOf(line));
      for (const text of piecesOf(title, embedding, start, end)) {
        labels.push({ x, y: baseline(index), text });
        x += widthOf(text);
      }
    }
    return { width: Math.max(0, ...lines.map(widthOf)), height, parts: [{ ...font, labels, ink: 'black' }] };
  }
}

/** The pieces of one line, from left to right. Its direction is that of the whole title. */
function piecesOf(title: string, embedding: EmbeddingLevels, start: number, end: number): string[] {
  const { levels } = embedding;
  const runs: number[][] = [];
  for (const at of bidi.getReorderedIndices(title, embedding, start, end - 1).slice(start, end)) {
    const run = runs.at(-1);
    if (run && levels[run[0]] === levels[at]) run.push(at);
    else runs.push([at]);
  }
  return runs.flatMap((run) => {
    const text = title.slice(Math.min(...run), Math.max(...run) + 1).replace(DIRECTION_MARKS, '');
    if (levels[run[0]] % 2 === 0) return text.match(LTR_PIECES) ?? [];
    return (text.match(RTL_PIECES) ?? []).reverse().map((piece) => bidi.getMirroredCharacter(piece) ?? piece);
  });
}
