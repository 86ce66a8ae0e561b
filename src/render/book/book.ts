import type { Budget } from '../../solver/core/budget.ts';
import { PuzzleError } from '../../solver/core/errors.ts';
import { tidy } from '../../solver/core/text.ts';
import { inset, type Part, wrap } from '../drawing.ts';
import { Pdf } from './pdf.ts';
import { type Measure, type Panel, type Size, setPanel, smallestLettering } from './slot.ts';

const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };
const MARGIN = 38;
const HEADER_HEIGHT = 26;
const FOOTER_HEIGHT = 10;
const GUTTER = { across: 26, down: 14 };
const SECTION_WIDTH = 70;

/** The ways to divide a page, as columns and rows, from the most slots to the fewest. */
const DIVISIONS = [
  [3, 4],
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 1],
].map(([columns, rows]) => ({ columns, rows, slots: columns * rows }));
type Division = (typeof DIVISIONS)[number];

/** A drawing moves to a page of fewer slots if its cells would be under 4 mm, or any of its type under 3.5 points. */
const LEGIBLE = { scale: 0.28, type: 3.5 };
/** Even on a page of its own, smaller type than this is refused. */
const MIN_TYPE = 1.5;

/** Runs a step of the work on one puzzle, so that a fault can be laid at its door. */
export type Blame = <Result>(number: number, step: () => Result) => Result;

/** Sets panels on pages, each under the title and over its number. */
export class Book {
  private readonly pdf: Pdf;
  private readonly paper: Size;
  private readonly header: Part[];
  private readonly blame: Blame;
  private readonly measure: Measure = (text, font) => this.pdf.widthOf(text, font);
  private pages = 0;

  constructor(title: string, paper: keyof typeof PAPERS, budget: Budget, blame: Blame) {
    const text = tidy(title).replace(/\s+/g, ' ').trim();
    this.paper = PAPERS[paper];
    this.blame = blame;
    this.pdf = new Pdf(text, this.paper.width, this.paper.height, budget);
    this.header = this.setTitle(text);
  }

  /** Starts a new page, and puts up to `perPage` panels on each. `section` is shown beside the title. */
  add(section: string, panels: Iterable<Panel>, perPage: number): void {
    let waiting: Panel[] = [];
    let division = DIVISIONS[0];
    for (const panel of panels) {
      const own = this.blame(panel.number, () => this.divisionFor(panel, perPage));
      if (waiting.length >= Math.min(division.slots, own.slots)) {
        this.addPage(section, waiting, division);
        waiting = [];
      }
      if (waiting.length === 0 || own.slots < division.slots) division = own;
      waiting.push(panel);
    }
    this.addPage(section, waiting, division);
  }

  end(): Promise<Uint8Array> {
    return this.pdf.end();
  }

  /** On one line or two, as large as fits. */
  private setTitle(title: string): Part[] {
    const width = this.paper.width - 2 * MARGIN - SECTION_WIDTH;
    for (let size = 16; ; size *= 0.95) {
      const font = { size, isBold: true };
      const lines = wrap(title, (line) => this.measure(line, font) <= width);
      if (1.2 * size * lines.length > HEADER_HEIGHT) continue;
      const labels = lines.map((text, index) => ({ x: 0, y: -7 - 1.2 * size * (lines.length - 1 - index), text }));
      return [{ ...font, labels, ink: 'black' }];
    }
  }

  private slotOf({ columns, rows }: Division): Size {
    const { width, height } = this.paper;
    return {
      width: (width - 2 * MARGIN + GUTTER.across) / columns - GUTTER.across,
      height: (height - 2 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT) / rows - GUTTER.down,
    };
  }

  private divisionFor(panel: Panel, perPage: number): Division {
    const type = smallestLettering(panel.drawing.parts);
    for (const division of DIVISIONS) {
      if (division.slots > perPage) continue;
      const { scale } = setPanel(panel, this.slotOf(division), this.measure);
      if (scale >= LEGIBLE.scale && scale * type >= LEGIBLE.type) return division;
      if (division.slots === 1 && scale * type >= MIN_TYPE) return division;
    }
    throw new PuzzleError('too_large', 'It is too large to be read even on a page of its own. Leave it out.');
  }

  private addPage(section: string, panels: Panel[], division: Division): void {
    const { pdf, paper } = this;
    const width = paper.width - 2 * MARGIN;
    const top = MARGIN + HEADER_HEIGHT;
    const rule: Part = { path: `M0,0h${width}`, stroke: 'black', width: 0.75 };
    const name: Part = { labels: [{ x: width, y: -7, text: section }], size: 11, anchor: 'end', ink: 'black' };
    pdf.addPage();
    pdf.draw([inset([...this.header, name, rule], MARGIN, top)]);
    const slot = this.slotOf(division);
    for (const [place, panel] of panels.entries()) {
      const x = MARGIN + (place % division.columns) * (slot.width + GUTTER.across);
      const y = top + GUTTER.down + Math.floor(place / division.columns) * (slot.height + GUTTER.down);
      this.blame(panel.number, () => pdf.draw([inset(setPanel(panel, slot, this.measure).parts, x, y)]));
    }
    const folio = { x: paper.width / 2, y: paper.height - MARGIN + 8, text: String(++this.pages) };
    pdf.draw([{ labels: [folio], size: 9, anchor: 'middle', ink: 'black' }]);
  }
}
