// Sets a book's pages. Each is laid out within its margins first, so that the contents can give true numbers.
import type { Budget } from '../../solver/core/budget.ts';
import { invalidRequest, PuzzleError } from '../../solver/core/errors.ts';
import { groupBy, listed, plural } from '../../solver/core/words.ts';
import { type Drawing, type Font, inset, isEmpty, type Measure, type Part, wrap } from '../drawing.ts';
import { type Block, flow, space, textBlock } from './flow.ts';
import { lengthOf, paperSize, type Size } from './paper.ts';
import { Pdf } from './pdf.ts';
import { type Exhibit, MIN_TYPE, type Panel, setPanel } from './slot.ts';
import { setTitle, tidyTitle } from './title.ts';
import { type Listing, titlePages } from './title-page.ts';

/** Half an inch, which print-on-demand services ask to be left clear, and room for the width of a line. */
const MARGIN = 38;
const MIN_TEXT_WIDTH = 180;
const HEAD = { size: 14, height: 24, ruleDrop: 6, gap: 8 };
const FOLIO = { size: 9, height: 18 };
/** The columns of a page share the gap across. */
const GAP = { across: 22, down: 10 };
const RULES = { size: 8 };
const STEPS = { size: 9, indent: 26, gap: 3 };

/** The ways to divide an upright page, as columns and rows, from the most slots to the fewest. */
const LAYOUTS = [
  [3, 4],
  [3, 3],
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 1],
];

export interface Design {
  title: string;
  paper: string;
  gutter: string | number;
  perPage: number;
  firstPage: number;
}

/** Panels, set in the slots of one layout. */
interface Arrangement {
  columns: number;
  slot: Size;
  drawings: Drawing[];
  tallest: number;
}

/** A part of the book that starts a page, and has a line in the contents. */
export interface Chapter {
  title: string;
  head: Block;
  /** What the head and the margins leave of a page. */
  body: Size;
}

export class Book {
  private readonly pdf: Pdf;
  private readonly design: Design;
  private readonly title: string;
  private readonly paper: Size;
  /** What the margins leave of a page. */
  private readonly area: Size;
  private readonly measure: Measure = (text, font) => this.pdf.widthOf(text, font);
  private readonly pages: Part[][] = [];
  private readonly contents: Listing[] = [];
  /** The pages that come before those, and show no number. */
  private front: Part[][] = [];

  constructor(design: Design, budget: Budget) {
    this.design = design;
    this.title = tidyTitle(design.title);
    this.paper = paperSize(design.paper) as Size;
    const { width, height } = this.paper;
    this.area = { width: width - 2 * MARGIN - lengthOf(design.gutter), height: height - 2 * MARGIN - FOLIO.height };
    if (this.area.width < MIN_TEXT_WIDTH) throw invalidRequest('gutter leaves too little of this paper. Lower it.');
    this.pdf = new Pdf(this.title, width, height, budget);
  }

  /** Its pages have the book's title at the left, and its own at the right. Throws if the font lacks a character. */
  chapter(typed: string): Chapter {
    const { width, height } = this.area;
    const title = tidyTitle(typed);
    const font = { size: title ? 0.8 * HEAD.size : HEAD.size, isBold: true };
    const set = (text: string, room: number, align: number) =>
      setTitle(text, { width: room, height: HEAD.height }, font, align, this.measure);
    const own = set(title, 0.55 * width, 1);
    const main = set(this.title, title ? width - own.width - GAP.across : width, 0);
    const y = Math.max(0.7 * HEAD.height, own.height, main.height);
    const rule: Part = { path: `M0,${y + HEAD.ruleDrop}h${width}`, stroke: 'black' };
    const parts = [inset(main.parts, 0, y - main.height), inset(own.parts, 0.45 * width, y - own.height), rule];
    const head = { height: y + HEAD.ruleDrop + HEAD.gap, parts };
    return { title, head, body: { width, height: height - head.height } };
  }

  /** Makes an exhibit a panel, or throws if the font lacks a character of it, or no page of the chapter can hold it. */
  admit({ body }: Chapter, exhibit: Exhibit, number: number): Panel {
    const leastScale = Math.max(exhibit.leastScale, MIN_TYPE / this.smallestType(exhibit.drawing.parts));
    const panel = { ...exhibit, leastScale, number };
    for (const { label = '', content = '' } of exhibit.strips?.flat() ?? []) this.measure(label + content, FOLIO);
    if (this.arrange([panel], { ...body, height: body.height - this.rulesOf([panel]).height }, (slots) => slots === 1))
      return panel;
    const message = 'It is too large to be read even on a page of its own. Choose a larger paper, or leave it out.';
    throw new PuzzleError('too_large', message);
  }

  /** As many to a page as `perPage` allows and as can be read, over their rules. */
  addPuzzles(chapter: Chapter, panels: Panel[]): void {
    const { head, body } = chapter;
    const [first, last] = [panels[0].number, panels[panels.length - 1].number];
    this.list(chapter, first === last ? `Puzzle ${first}` : `Puzzles ${first}–${last}`);
    const pages = pack(panels, (some) => {
      const rules = this.rulesOf(some);
      const room = { ...body, height: body.height - rules.height };
      const set = this.arrange(some, room, (slots) => some.length <= slots && slots <= this.design.perPage);
      // A quarter of the room that is over goes above each row.
      return set && [inset(placed(set), 0, (set.slot.height - set.tallest) / 4), inset(rules.parts, 0, room.height)];
    });
    for (const parts of pages) this.pages.push([...head.parts, inset(parts, 0, head.height)]);
  }

  /** In rows. One that is worked has a row to itself, and then its steps. */
  addSolutions(chapter: Chapter, panels: Panel[]): void {
    this.list(chapter, '');
    const rows = pack(panels, (some): Block[] | undefined => {
      const isWorked = some.some(({ steps }) => steps);
      const allows = (_: number, across: number) => some.length <= across && (across === 1 || !isWorked);
      const set = this.arrange(some, chapter.body, allows);
      if (!set) return undefined;
      const row = { height: set.tallest, parts: placed(set), keepsNext: isWorked };
      return [row, ...this.stepsOf(some[0]), space(GAP.down)];
    });
    this.pages.push(...flow(rows.flat(), chapter.head, this.area.height));
  }

  /** Puts the title and the contents before all that has been added. */
  addTitlePage(count: number): void {
    this.front = titlePages(this.title, plural(count, 'puzzle'), this.contents, this.area, this.measure);
  }

  /** Draws the pages. An odd one is a right-hand page, so its gutter is at the left and its number at the right. */
  draw(onPage: (share: number) => void): void {
    const { pdf, paper, area, front, pages, contents } = this;
    for (const [index, parts] of [...front, ...pages].entries()) {
      const number = this.design.firstPage + index;
      const isOdd = number % 2 === 1;
      const labels = [{ x: isOdd ? area.width : 0, y: area.height + FOLIO.height, text: String(number) }];
      const folio: Part[] = [{ labels, size: FOLIO.size, anchor: isOdd ? 'end' : 'start', ink: 'black' }];
      const left = isOdd ? paper.width - MARGIN - area.width : MARGIN;
      pdf.addPage(contents.find(({ page }) => page + front.length === number)?.title);
      pdf.draw([inset([...parts, ...(index < front.length ? [] : folio)], left, MARGIN)]);
      onPage((index + 1) / (front.length + pages.length));
    }
  }

  end(): Promise<Uint8Array> {
    return this.pdf.end();
  }

  private list({ title }: Chapter, note: string): void {
    this.contents.push({ title: title || 'Puzzles', note, page: this.design.firstPage + this.pages.length });
  }

  /** In the first layout that is allowed, and in which every panel can be read. */
  private arrange(
    panels: Panel[],
    room: Size,
    allows: (slots: number, across: number) => boolean,
  ): Arrangement | undefined {
    for (const layout of LAYOUTS) {
      const [columns, rows] = this.paper.width > this.paper.height ? layout.toReversed() : layout;
      if (!allows(columns * rows, columns)) continue;
      const width = (room.width - (columns > 1 ? GAP.across : 0)) / columns;
      const slot = { width, height: (room.height + GAP.down) / rows - GAP.down };
      const drawings = panels.flatMap((panel) => setPanel(panel, slot, this.measure) ?? []);
      const tallest = Math.max(...drawings.map(({ height }) => height));
      if (drawings.length === panels.length) return { columns, slot, drawings, tallest };
    }
    return undefined;
  }

  /** Each rule once, after the numbers of its puzzles unless they all have it. */
  private rulesOf(panels: Panel[]): Block {
    const owners = (rule: string) => panels.filter(({ rules }) => rules.includes(rule)).map(({ number }) => number);
    const nameOf = (numbers: number[]) => `${numbers.length > 1 ? 'Puzzles' : 'Puzzle'} ${listed(numbers)}: `;
    const groups = groupBy(new Set(panels.flatMap(({ rules }) => rules)), (rule) => nameOf(owners(rule)));
    const isShared = (rule: string) => owners(rule).length === panels.length;
    const lines = [...groups]
      .sort(([, [a]], [, [b]]) => Number(isShared(b)) - Number(isShared(a)))
      .flatMap(([name, rules]) => this.wrapped((isShared(rules[0]) ? '' : name) + rules.join(' '), RULES, 0));
    const { height, parts } = textBlock(lines, RULES);
    return { height: height && height + GAP.down, parts: [inset(parts, 0, GAP.down)] };
  }

  private stepsOf({ number, steps = [] }: Panel): Block[] {
    const resumption = textBlock([`${number}, continued`], { ...STEPS, isBold: true });
    const paragraph = (mark: string, text: string, indent: number) =>
      this.wrapped(text, STEPS, indent).map((line, index, { length }): Block => {
        const { height, parts } = textBlock([line], STEPS, indent);
        // One line of a paragraph never stands alone on a page.
        const keepsNext = length > 1 && (index === 0 || index === length - 2);
        if (index > 0) return { height, parts, keepsNext, resumption };
        const marked = [...textBlock([mark], STEPS, indent - 5, 'end').parts, ...parts];
        return { height: height + STEPS.gap, parts: [inset(marked, 0, STEPS.gap)], keepsNext, resumption };
      });
    return steps.flatMap(({ text, working = [] }, index) => [
      ...paragraph(`${index + 1}.`, text, STEPS.indent),
      ...working.flatMap((reason) => paragraph('–', reason, 1.6 * STEPS.indent)),
    ]);
  }

  private wrapped(text: string, font: Font, indent: number): string[] {
    return wrap(text, (line) => this.measure(line, font) <= this.area.width - indent);
  }

  /** It measures each text too, which is how a character that the font lacks is found. */
  private smallestType(parts: Part[]): number {
    let least = Infinity;
    for (const part of parts) {
      if ('parts' in part) least = Math.min(least, part.scale * this.smallestType(part.parts));
      if (!('labels' in part) || isEmpty(part)) continue;
      for (const { text } of part.labels) this.measure(text, part);
      least = Math.min(least, part.size);
    }
    return least;
  }
}

/** Cuts the panels into the longest runs that `set` takes, and gives what it makes of each. It must take any one alone. */
function pack<Made>(panels: Panel[], set: (some: Panel[]) => Made | undefined): Made[] {
  const made: Made[] = [];
  let run: Panel[] = [];
  for (const panel of panels) {
    const joined = run.length > 0 && set([...run, panel]);
    run = joined ? [...run, panel] : [panel];
    if (joined) made[made.length - 1] = joined;
    else made.push(set(run) as Made);
  }
  return made;
}

function placed({ columns, slot, drawings }: Arrangement): Part[] {
  return drawings.map(({ parts }, place) => {
    const [column, row] = [place % columns, Math.floor(place / columns)];
    return inset(parts, column && column * (slot.width + GAP.across / (columns - 1)), row * (slot.height + GAP.down));
  });
}
