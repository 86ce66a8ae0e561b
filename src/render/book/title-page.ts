import { inset, type Measure, type Part } from '../drawing.ts';
import { type Block, flow, space, textBlock } from './flow.ts';
import type { Size } from './paper.ts';
import { setTitle } from './title.ts';

const ENTRY = { size: 11, gap: 8, pageWidth: 42 };
const NOTE = { size: 8 };
const SUBTITLE = { size: 13 };

/** A line of the contents. */
export interface Listing {
  title: string;
  /** Such as "Puzzles 1–40". */
  note: string;
  /** Its number, were there no title page. */
  page: number;
}

/** The title over the contents, on as many pages as those take. */
export function titlePages(
  title: string,
  subtitle: string,
  contents: Listing[],
  area: Size,
  measure: Measure,
): Part[][] {
  const { width, height } = area;
  const name = setTitle(title, { width, height: height / 4 }, { size: width / 13, isBold: true }, 0.5, measure);
  const opening = [
    { height: height / 6 + name.height + SUBTITLE.size, parts: [inset(name.parts, 0, height / 6)] },
    textBlock([subtitle], SUBTITLE, width / 2, 'middle'),
    space(height / 10),
    { ...textBlock(['Contents'], { ...SUBTITLE, isBold: true }), keepsNext: true },
  ];
  const after = (pages: number) => {
    const lines = contents.map((listing) => lineOf({ ...listing, page: listing.page + pages }, width, measure));
    return flow([...opening, ...lines], space(0), height);
  };
  // These pages move the ones that they list.
  return after(after(0).length);
}

function lineOf({ title, note, page }: Listing, width: number, measure: Measure): Block {
  const { size, gap, pageWidth } = ENTRY;
  const room = { width: width - pageWidth - measure(`  ${note}`, NOTE), height: 3 * size };
  const name = setTitle(title, room, ENTRY, 0, measure);
  const baseline = gap + name.height;
  const parts: Part[] = [
    inset(name.parts, 0, gap),
    inset(textBlock([note], NOTE, width - pageWidth, 'end').parts, 0, baseline - NOTE.size),
    inset(textBlock([String(page)], ENTRY, width, 'end').parts, 0, baseline - size),
    { path: `M0,${baseline + 5}h${width}`, stroke: 'black', width: 0.5 },
  ];
  return { height: baseline + 5, parts };
}
