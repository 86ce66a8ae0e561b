import { type Drawing, INKS, type Ink, isEmpty, type Paint, type Part, wrap } from './drawing.ts';

const MARGIN = 12;
const CAPTION = { size: 12, lineHeight: 18, characterWidth: 7, leastWidth: 280 };

/** What XML cannot hold even as a reference, and the marks that would turn the text around them. */
const UNFIT = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Makes any text safe as the content of an element or the value of an attribute. */
function escapeXml(text: string): string {
  if (/^\w*$/.test(text)) return text;
  return text.replace(UNFIT, '\ufffd').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Puts a drawing on a white page. Each paragraph of the caption, if there is any, starts a line under it. */
export function toSvg(drawing: Drawing, title: string, caption: string[] = []): string {
  const { width, height, parts } = caption.length > 0 ? withCaption(drawing, caption) : drawing;
  const [fullWidth, fullHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${fullWidth}" height="${fullHeight}" ` +
      `viewBox="${-MARGIN} ${-MARGIN} ${fullWidth} ${fullHeight}" font-family="sans-serif" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${fullWidth}" height="${fullHeight}" fill="#fff"/>`,
    ...elements(parts),
    '</svg>\n',
  ].join('\n');
}

function withCaption({ width: drawnWidth, height, parts }: Drawing, caption: string[]): Drawing {
  const { size, lineHeight, characterWidth, leastWidth } = CAPTION;
  const width = Math.max(drawnWidth, leastWidth);
  const lines = caption.flatMap((paragraph) => wrap(paragraph, (line) => line.length * characterWidth <= width));
  const labels = lines.map((text, index) => ({ x: 0, y: height + 4 + lineHeight * (index + 1), text }));
  return { width, height: height + 8 + lineHeight * lines.length, parts: [...parts, { labels, size, ink: 'black' }] };
}

const elements = (parts: Part[]): string[] => parts.filter((part) => !isEmpty(part)).map(element);

function element(part: Part): string {
  if ('parts' in part) {
    const { at, scale, parts } = part;
    return `<g transform="translate(${at.x},${at.y}) scale(${scale})">${elements(parts).join('')}</g>`;
  }
  if ('labels' in part) {
    const { labels, size, anchor, ink, isBold } = part;
    const style = { 'font-size': size, 'text-anchor': anchor, fill: colour(ink), 'font-weight': isBold && 'bold' };
    const texts = labels.map(({ x, y, text }) => `<text x="${x}" y="${y}">${escapeXml(text)}</text>`);
    return `<g${attributes(style)}>${texts.join('')}</g>`;
  }
  if ('path' in part) return `<path${paint(part)} d="${part.path}"/>`;
  if ('centre' in part) return `<circle${paint(part)} cx="${part.centre.x}" cy="${part.centre.y}" r="${part.radius}"/>`;
  return `<polyline${paint(part)} points="${part.points.map(({ x, y }) => `${x},${y}`).join(' ')}"/>`;
}

const colour = (ink: Ink | undefined) => ink && INKS[ink].screen;

const paint = ({ fill, stroke, width, dash, ends }: Paint) =>
  attributes({
    fill: colour(fill) ?? 'none',
    stroke: colour(stroke),
    'stroke-linecap': ends,
    'stroke-linejoin': ends === 'round' && ends,
    'stroke-width': width,
    'stroke-dasharray': dash?.join(' '),
  });

const attributes = (values: Record<string, string | number | false | undefined>) =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${value}"` : ''))
    .join('');
