// The font shapes one word of Hebrew or Arabic, but nothing orders the words. This is enough of that for a title.

const RIGHTWARD = String.raw`(?:(?![\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Nko}])\p{L})`;
const LEFTWARD = String.raw`(?:(?!${RIGHTWARD})\p{L})`;
const HAS_LEFTWARD = new RegExp(LEFTWARD, 'u');
/** A whole line whose first letter runs leftward, or else each stretch of such words within one. */
const STRETCH = new RegExp(String.raw`(^\P{L}*${LEFTWARD}.*|${LEFTWARD}(?:\P{L}*${LEFTWARD})*\p{M}*)`, 'u');
/** A leftward word, a phrase or number that keeps its own order, or one sign. */
const PIECE = new RegExp(
  String.raw`(?:${LEFTWARD}\p{M}*)+|${RIGHTWARD}(?:\P{L}*${RIGHTWARD})*(?: ?\d+)?|\p{N}+(?:[.,:/-]\p{N}+)*|.`,
  'gu',
);
const BRACKETS = '()[]{}<>«»';

const mirrored = (sign: string) =>
  sign.length === 1 && BRACKETS.includes(sign) ? BRACKETS[BRACKETS.indexOf(sign) ^ 1] : sign;

/** Cuts a line into the pieces to draw, from left to right. */
export function piecesOf(line: string): string[] {
  if (line.length === 1 || !HAS_LEFTWARD.test(line)) return [line];
  return line.split(STRETCH).flatMap((stretch, index) => {
    if (index % 2 === 0) return stretch === '' ? [] : [stretch];
    // Arabic digits would be turned round if they were shaped together.
    return (stretch.match(PIECE) ?? [])
      .reverse()
      .flatMap((piece) => (/^\p{N}/u.test(piece) ? [...piece] : mirrored(piece)));
  });
}
