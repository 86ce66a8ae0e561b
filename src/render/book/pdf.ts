import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { create, type Font as Face } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Budget } from '../../solver/core/budget.ts';
import { describeCharacter, PuzzleError } from '../../solver/core/errors.ts';
import { type Font, INKS, isEmpty, type Lettering, type Outline, type Paint, type Part } from '../drawing.ts';

const FILES = { regular: 'DejaVuSans.ttf', bold: 'DejaVuSans-Bold.ttf' };
const ANCHORS = { start: 0, middle: 0.5, end: 1 };
/** The font has glyphs for some of these, but they are orders, which would not be obeyed. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/u;
const WORK_PER_LABEL = 1000;
const WORK_PER_CHARACTER = 20;

type Weight = keyof typeof FILES;

const weightOf = ({ isBold }: Font): Weight => (isBold ? 'bold' : 'regular');

/** pdfkit makes a byte array of each operator, which costs more than all its other work. This one joins them first. */
class GatheringDocument extends PDFDocument {
  private operators: string[] = [];

  override addContent(operator: string): this {
    this.operators.push(operator);
    return this;
  }

  override flushPages(): void {
    if (this.page) super.addContent(this.operators.splice(0).join('\n'));
    super.flushPages();
  }
}

/** Writes drawings as the pages of a PDF. Lengths are in points. */
export class Pdf {
  private readonly document: PDFKit.PDFDocument;
  private readonly faces: Record<string, Face> = {};
  /** At size 1, by weight and text. */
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
    const width = this.widths[weight].get(text) ?? this.measure(text, weight);
    this.widths[weight].set(text, width);
    return width * font.size;
  }

  addPage(): void {
    this.document.addPage();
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
    this.document.fillColor(INKS[ink].print);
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
    if (fill) document.fillColor(INKS[fill].print);
    // Black lines grow and shrink less than their drawing, or a 3x3 would have bars and a 25x25 hairs.
    const isRuled = stroke === 'black' || stroke === 'lattice';
    if (stroke) document.strokeColor(INKS[stroke].print).lineWidth(isRuled ? (0.8 * width) / Math.sqrt(scale) : width);
    if (dash) document.dash(dash as never, {});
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
