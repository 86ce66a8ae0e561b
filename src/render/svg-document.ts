export const INK = '#1b1f24';
export const CAPTION_HEIGHT = 18;
export const CAPTION_CHARACTER_WIDTH = 7;

/** What XML cannot hold even as a reference, and the marks that would turn the text around them. */
const UNFIT = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Makes any text safe as the content of an element or the value of an attribute. */
export const escapeXml = (text: string): string =>
  text.replace(UNFIT, '\ufffd').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

interface Frame {
  /** Of the drawing, whose top left corner is 0,0. The margin lies outside it. */
  width: number;
  height: number;
  margin: number;
  /** Plain text. */
  title: string;
}

/** Puts elements on a white page. Empty parts are left out. */
export function svgDocument({ width, height, margin, title }: Frame, parts: string[]): string {
  const [fullWidth, fullHeight] = [width + 2 * margin, height + 2 * margin];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${fullWidth}" height="${fullHeight}" ` +
      `viewBox="${-margin} ${-margin} ${fullWidth} ${fullHeight}" font-family="sans-serif" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect x="${-margin}" y="${-margin}" width="${fullWidth}" height="${fullHeight}" fill="#fff"/>`,
    ...parts.filter(Boolean),
    '</svg>\n',
  ].join('\n');
}
