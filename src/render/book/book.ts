import type { Budget } from '../../solver/core/budget.ts';
import { PuzzleError } from '../../solver/core/errors.ts';
import { inset, type Measure, type Part } from '../drawing.ts';
import { paperSize } from './paper.ts';
import { Pdf } from './pdf.ts';
import { type Panel, type Size, setPanel, smallestLettering } from './slot.ts';
import { setTitle, tidyTitle } from './title.ts';

const MARGIN = 38;
const HEADER_HEIGHT = 26;
/** From the title's baseline to the line under it. */
const RULE_DROP = 7;
const FOOTER_HEIGHT = 10;
const GUTTER = { across: 26, down: 14 };
const SECTION_WIDTH = 70;

/** The ways to divide a page, as columns and rows, from the most slots to the fewest. */
const LAYOUTS = [
  [3, 4],
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 1],
].map(([columns, rows]) => ({ columns, rows, slots: columns * rows }));
type PageLayout = (typeof LAYOUTS)[number];

/**
 * A drawing moves to a page of fewer slots if its cells would be under 4 mm, or any of its type under 3.5 points, or if
 * its rules would shrink it by over a third.
 */
const LEGIBLE = { scale: 0.28, type: 3.5, share: 2 / 3 };
/** Even on a page of its own, smaller type than this is refused. */
const MIN_TYPE = 1.5;

/** Runs a step of the work on one puzzle, so that a fault can be laid at its door. */
export type Blame = <Result>(number: number, step: () => Result) => Result;

/** Sets panels on pages, each under the title and over its number. */
export class Book {
  private readonly pdf: Pdf;
  private readonly paper: Size;
  private readonly title: Part;
  private readonly blame: Blame;
  private readonly measure: Measure = (text, font) => this.pdf.widthOf(text, font);
  private pages = 0;

  constructor(title: string, paper: string, budget: Budget, blame: Blame) {
    const text = tidyTitle(title);
    this.paper = paperSize(paper) as Size;
    this.blame = blame;
    this.pdf = new Pdf(text, this.paper.width, this.paper.height, budget);
    this.title = setTitle(text, this.paper.width - 2 * MARGIN - SECTION_WIDTH, HEADER_HEIGHT, this.measure);
  }

  /** Starts a new page, and puts up to `perPage` panels on each. `section` is shown beside the title. */
  add(section: string, panels: Iterable<Panel>, perPage: number): void {
    let waiting: Panel[] = [];
    let layout = LAYOUTS[0];
    for (const panel of panels) {
      const own = this.blame(panel.number, () => this.layoutFor(panel, perPage));
      if (waiting.length >= Math.min(layout.slots, own.slots)) {
        this.addPage(section, waiting, layout);
        waiting = [];
      }
      if (waiting.length === 0 || own.slots < layout.slots) layout = own;
      waiting.push(panel);
    }
    this.addPage(section, waiting, layout);
  }

  end(): Promise<Uint8Array> {
    return this.pdf.end();
  }

  private slotOf({ columns, rows }: PageLayout): Size {
    const { width, height } = this.paper;
    return {
      width: (width - 2 * MARGIN + GUTTER.across) / columns - GUTTER.across,
      height: (height - 2 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT) / rows - GUTTER.down,
    };
  }

  private layoutFor(panel: Panel, perPage: number): PageLayout {
    const type = smallestLettering(panel.drawing.parts);
    for (const layout of LAYOUTS) {
      if (layout.slots > perPage) continue;
      const [scale, bareScale] = [panel, { ...panel, rules: undefined }].map(
        (each) => setPanel(each, this.slotOf(layout), this.measure).scale,
      );
      if (scale >= Math.max(LEGIBLE.scale, LEGIBLE.share * bareScale) && scale * type >= LEGIBLE.type) return layout;
      if (layout.slots === 1 && scale * type >= MIN_TYPE) return layout;
    }
    throw new PuzzleError('too_large', 'It is too large to be read even on a page of its own. Leave it out.');
  }

  private addPage(section: string, panels: Panel[], layout: PageLayout): void {
    const { pdf, paper } = this;
    const width = paper.width - 2 * MARGIN;
    const top = MARGIN + HEADER_HEIGHT;
    const rule: Part = { path: `M0,${RULE_DROP}h${width}`, stroke: 'black', width: 0.75 };
    const name: Part = { labels: [{ x: width, y: 0, text: section }], size: 11, anchor: 'end', ink: 'black' };
    pdf.addPage();
    pdf.draw([inset([this.title, name, rule], MARGIN, top - RULE_DROP)]);
    const slot = this.slotOf(layout);
    for (const [place, panel] of panels.entries()) {
      const x = MARGIN + (place % layout.columns) * (slot.width + GUTTER.across);
      const y = top + GUTTER.down + Math.floor(place / layout.columns) * (slot.height + GUTTER.down);
      this.blame(panel.number, () => pdf.draw([inset(setPanel(panel, slot, this.measure).parts, x, y)]));
    }
    const folio = { x: paper.width / 2, y: paper.height - MARGIN + 8, text: String(++this.pages) };
    pdf.draw([{ labels: [folio], size: 9, anchor: 'middle', ink: 'black' }]);
  }
}
