// Sets a book's pages. Each is laid out within its margins first, so that the contents can give true numbers.
import type { Budget } from '../../solver/core/budget.ts';
import { formatCount, invalidRequest, PuzzleError } from '../../solver/core/errors.ts';
import { groupBy, listed, plural } from '../../solver/core/words.ts';
import { type Drawing, type Font, inset, isEmpty, type Lettering, type Measure, type Part, wrap } from '../drawing.ts';
import { lengthOf, paperSize, type Size } from './paper.ts';
import { Pdf } from './pdf.ts';
import { type Exhibit, MIN_TYPE, type Panel, setPanel } from './slot.ts';
import { setTitle, tidyTitle } from './title.ts';

/** Half an inch, which print-on-demand services ask to be left clear, and room for the width of a line. */
const MARGIN = 38;
const MIN_TEXT_WIDTH = 180;
const HEAD = { size: 14, height: 24, ruleDrop: 6, gap: 8 };
const FOLIO = { size: 9, height: 18 };
/** The columns of a page share the gap across. */
const GAP = { across: 22, down: 10 };
const RULES_SIZE = 8;
const STEPS = { size: 9, indent: 22 };
const CONTENTS = { size: 11, pageWidth: 42 };
const LEADING = 1.3;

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

/** A stretch of the page's width, which is never split. */
interface Block extends Pick<Drawing, 'height' | 'parts'> {
  /** It may not end a page. */
  keepsNext?: boolean;
  /** What is said first if it starts a page. */
  resumption?: Block;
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
  private readonly contents: { title: string; numbers: string; page: number }[] = [];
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
    this.list(chapter, first === last ? `${first}` : `${first}–${last}`);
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
      const set = this.arrange(
        some,
        chapter.body,
        (_, across) => (isWorked ? across === 1 : true) && some.length <= across,
      );
      if (!set) return undefined;
      return [
        { height: set.tallest, parts: placed(set), keepsNext: isWorked },
        ...this.stepsOf(some[0]),
        { height: GAP.down, parts: [] },
      ];
    });
    this.pages.push(...flow(rows.flat(), chapter.head, this.area.height));
  }

  /** Puts the title and the contents before all that has been added. */
  addTitlePage(count: number): void {
    const { width, height } = this.area;
    const title = setTitle(
      this.title,
      { width, height: height / 4 },
      { size: width / 13, isBold: true },
      0.5,
      this.measure,
    );
    const labels = [{ x: width / 2, y: 26, text: plural(count, 'puzzle') }];
    const opening: Block[] = [
      { height: height / 6 + title.height, parts: [inset(title.parts, 0, height / 6)] },
      { height: 26 + height / 10, parts: [{ labels, size: 13, anchor: 'middle', ink: 'black' }] },
      this.line('Contents', { size: 13, isBold: true }),
    ];
    const setFrom = (firstPage: number) => {
      const lines = this.contents.map(({ title, numbers, page }) =>
        this.contentsLine(title, numbers, firstPage + page),
      );
      return flow([...opening, ...lines], { height: 0, parts: [] }, height);
    };
    // Long contents take several pages, which move the pages that they list.
    this.front = setFrom(this.design.firstPage + setFrom(0).length);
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
      pdf.addPage(contents.find(({ page }) => page === index - front.length)?.title);
      pdf.draw([inset([...parts, ...(index < front.length ? [] : folio)], left, MARGIN)]);
      onPage((index + 1) / (front.length + pages.length));
    }
  }

  end(): Promise<Uint8Array> {
    return this.pdf.end();
  }

  private list({ title }: Chapter, numbers: string): void {
    this.contents.push({ title: title || 'Puzzles', numbers, page: this.pages.length });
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
    const font = { size: RULES_SIZE };
    const lines = [...groups]
      .sort(([, [a]], [, [b]]) => Number(isShared(b)) - Number(isShared(a)))
      .flatMap(([name, rules]) => this.wrapped((isShared(rules[0]) ? '' : name) + rules.join(' '), font, 0));
    const y = (index: number) => GAP.down + (index + 0.8) * LEADING * font.size;
    const labels = lines.map((text, index) => ({ x: 0, y: y(index), text }));
    return { height: lines.length && y(lines.length - 1), parts: [{ ...font, labels, ink: 'black' }] };
  }

  private stepsOf({ number, steps = [] }: Panel): Block[] {
    const resumption = this.line(`${number}, continued`, { size: STEPS.size, isBold: true });
    const paragraph = (mark: string, text: string, indent: number) =>
      this.wrapped(text, STEPS, indent).map((words, index, lines): Block => {
        const { height, parts } = this.line(words, STEPS, indent);
        const space = index === 0 ? 3 : 0;
        if (index === 0) parts.unshift(...this.line(mark, STEPS, indent - 5, 'end').parts);
        // One line of a paragraph never stands alone on a page.
        const keepsNext = lines.length > 1 && (index === 0 || index === lines.length - 2);
        return { height: height + space, parts: [inset(parts, 0, space)], keepsNext, resumption };
      });
    return steps.flatMap(({ text, working = [] }, index) => [
      ...paragraph(`${formatCount(index + 1)}.`, text, STEPS.indent),
      ...working.flatMap((reason) => paragraph('–', reason, 1.6 * STEPS.indent)),
    ]);
  }

  private contentsLine(title: string, numbers: string, page: number): Block {
    const { width } = this.area;
    const note = numbers && `${numbers.includes('–') ? 'Puzzles' : 'Puzzle'} ${numbers}`;
    const [noteEnd, noteFont] = [width - CONTENTS.pageWidth, { size: 8 }];
    const room = {
      width: Math.max(width / 4, noteEnd - this.measure(`  ${note}`, noteFont)),
      height: 3 * CONTENTS.size,
    };
    const name = setTitle(title, room, CONTENTS, 0, this.measure);
    const y = 8 + name.height;
    const atRight = (text: string, x: number, { size }: Font): Lettering => ({
      labels: [{ x, y, text }],
      size,
      anchor: 'end',
      ink: 'black',
    });
    const rule: Part = { path: `M0,${y + 5}h${width}`, stroke: 'black', width: 0.7, dash: [0.1, 3], ends: 'round' };
    return {
      height: y + 5,
      parts: [inset(name.parts, 0, 8), atRight(note, noteEnd, noteFont), atRight(`${page}`, width, CONTENTS), rule],
    };
  }

  private wrapped(text: string, font: Font, indent: number): string[] {
    return wrap(text, (line) => this.measure(line, font) <= this.area.width - indent);
  }

  private line(text: string, { size, isBold }: Font, x = 0, anchor?: Lettering['anchor']): Block {
    return { height: LEADING * size, parts: [{ labels: [{ x, y: size, text }], size, isBold, anchor, ink: 'black' }] };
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

/** Runs blocks down as many pages as they take, each of which starts with `head`. */
function flow(blocks: Block[], head: Block, height: number): Part[][] {
  const pages: Part[][] = [];
  let y = Infinity;
  const put = (block: Block) => {
    pages[pages.length - 1].push(inset(block.parts, 0, y));
    y += block.height;
  };
  for (const [index, block] of blocks.entries()) {
    let needed = block.height;
    for (let at = index; blocks[at].keepsNext; at++) needed += blocks[at + 1].height;
    // Only a block that prints something starts a page. The hundredth allows for rounding.
    if (y + needed > height + 0.01 && block.parts.length > 0) {
      pages.push([]);
      y = 0;
      put(head);
      if (block.resumption) put(block.resumption);
    }
    put(block);
  }
  return pages;
}
