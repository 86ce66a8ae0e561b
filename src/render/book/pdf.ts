import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { create, type Font as Face } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Budget } from '../../solver/core/budget.ts';
import { describeCharacter, PuzzleError } from '../../solver/core/errors.ts';
import { type Font, INKS, type Ink, isEmpty, type Lettering, type Outline, type Paint, type Part } from '../drawing.ts';

const FILES = { regular: 'DejaVuSans.ttf', bold: 'DejaVuSans-Bold.ttf' };
const ANCHORS = { start: 0, middle: 0.5, end: 1 };
/** The font has glyphs for some of these, but they are orders, which would not be obeyed. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/u;
/** In points. A thinner line may not survive a photocopier. */
const MIN_LINE = 0.7;
const WORK_PER_LABEL = 1000;
const WORK_PER_CHARACTER = 20;

type Weight = keyof typeof FILES;

const weightOf = ({ isBold }: Font): Weight => (isBold ? 'bold' : 'regular');
/** pdfkit would write a colour, which a press prints in four inks. A grey takes only black. */
const greyOf = (ink: Ink) => (Number.parseInt(INKS[ink].print[1], 16) / 15).toFixed(2);

/** pdfkit makes a byte array of each operator, which costs more than all its other work. This one joins them first. */
class GatheringDocument extends PDFDocument {
  private operators: string[] = [];

  override addContent(operator: string): this {
    this.operators.push(operator);
    return this;
  }

  override flushPages(): void {
    if (this.page) this.page.write(Buffer.from(this.operators.splice(0).join('\n'), 'latin1'));
    super.flushPages();
  }
}

/** Writes drawings as the pages of a PDF. Lengths are in points. */
export class Pdf {
  private readonly document: PDFKit.PDFDocument;
  private readonly faces: Record<string, Face> = {};
  /** At size 1, by weight and word. */
  private readonly widths = { regular: new Map<string, number>(), bold: new Map<string, number>() };
  private readonly budget: Budget;

  constructor(title: string, width: number, height: number, budget: Budget) {
    this.budget = budget;
    this.document = new GatheringDocument({
      size: [width, height],
      autoFirstPage: false,
      // No default font, which would not be embedded, and no date of today, so that the bytes repeat.
      font: '',
      info: { Title: title, Creator: 'cryptogrid', CreationDate: new Date(0) },
      displayTitle: true,
    });
    for (const [weight, file] of Object.entries(FILES)) {
      const bytes = readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`));
      this.faces[weight] = create(bytes) as Face;
      this.document.registerFont(weight, bytes);
    }
  }

  widthOf(text: string, font: Font): number {
    const weight = weightOf(font);
    const widths = this.widths[weight];
    let total = 0;
    // pdfkit too shapes each word on its own, with the space that follows it.
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = text.indexOf(' ', start) + 1 || text.length;
      const word = text.slice(start, end);
      if (!widths.has(word)) widths.set(word, this.measure(word, weight));
      total += widths.get(word) as number;
    }
    return total * font.size;
  }

  addPage(bookmark?: string): void {
    this.document.addPage();
    if (bookmark) this.document.outline.addItem(bookmark);
  }

  draw(parts: Part[], scale = 1): void {
    for (const part of parts) {
      if (isEmpty(part)) continue;
      this.document.save();
      if ('parts' in part) {
        this.document.transform(part.scale, 0, 0, part.scale, part.at.x, part.at.y);
        this.draw(part.parts, scale * part.scale);
      } else if ('labels' in part) {
        this.write(part);
      } else {
        this.paint(part, scale);
      }
      this.document.restore();
    }
  }

  async end(): Promise<Uint8Array> {
    this.document.end();
    return buffer(this.document);
  }

  /** Every text is measured before it is drawn, so this is where a letter that the font lacks is refused. */
  private measure(text: string, weight: Weight): number {
    this.budget.spend(WORK_PER_CHARACTER * text.length);
    const face = this.faces[weight];
    for (const character of text) {
      if (face.hasGlyphForCodePoint(character.codePointAt(0) as number) && !UNPRINTABLE.test(character)) continue;
      const message = `The book's font has no ${describeCharacter(character)}. Use another character.`;
      throw new PuzzleError('invalid_character', message);
    }
    return this.document.font(weight, 1).widthOfString(text);
  }

  private write(lettering: Lettering): void {
    const { labels, ink, anchor = 'start' } = lettering;
    this.document.addContent(`${greyOf(ink)} g`);
    for (const { x, y, text } of labels) {
      this.budget.spend(WORK_PER_LABEL);
      const left = x - ANCHORS[anchor] * this.widthOf(text, lettering);
      this.document.font(weightOf(lettering), lettering.size);
      this.document.text(text, left, y, { lineBreak: false, baseline: 'alphabetic' });
    }
  }

  private paint(shape: Outline & Paint, scale: number): void {
    const { document } = this;
    const { fill, stroke, width = 1, dash, ends } = shape;
    if (fill) document.addContent(`${greyOf(fill)} g`);
    // Black lines grow and shrink less than their drawing, or a 3x3 would have bars and a 25x25 hairs.
    const isRuled = stroke === 'black' || stroke === 'lattice';
    const wanted = isRuled ? (1.1 * width) / Math.sqrt(scale) : width;
    if (stroke) document.addContent(`${greyOf(stroke)} G`).lineWidth(Math.max(wanted, MIN_LINE / scale));
    if (dash) document.dash(dash as never, {}).lineJoin('bevel');
    if (ends) document.lineCap(ends).lineJoin(ends === 'round' ? 'round' : 'miter');
    if ('centre' in shape) {
      document.circle(shape.centre.x, shape.centre.y, shape.radius);
    } else {
      const path = 'path' in shape ? shape.path : `M${shape.points.map(({ x, y }) => `${x},${y}`).join('L')}`;
      this.budget.spend(WORK_PER_CHARACTER * path.length);
      document.path(path);
    }
    if (fill && stroke) document.fillAndStroke();
    else if (fill) document.fill();
    else document.stroke();
  }
}
