// What runs down the pages of a book, and on to the next: solutions, their steps, and the contents.
import { type Drawing, type Font, inset, type Lettering, type Part } from '../drawing.ts';

const LEADING = 1.3;

/** A stretch of the page's width, which is never split. */
export interface Block extends Pick<Drawing, 'height' | 'parts'> {
  /** It may not end a page. */
  keepsNext?: boolean;
  /** What is said first if it starts a page. */
  resumption?: Block;
}

export const space = (height: number): Block => ({ height, parts: [] });

export function textBlock(lines: string[], { size, isBold }: Font, x = 0, anchor?: Lettering['anchor']): Block {
  const labels = lines.map((text, index) => ({ x, y: size * (1 + LEADING * index), text }));
  return { height: LEADING * size * lines.length, parts: [{ labels, size, isBold, anchor, ink: 'black' }] };
}

/** Runs blocks down as many pages as they take, each of which starts with `head`. */
export function flow(blocks: Block[], head: Block, height: number): Part[][] {
  const pages: Part[][] = [];
  let y = Infinity;
  const put = (block: Block) => {
    pages[pages.length - 1].push(inset(block.parts, 0, y));
    y += block.height;
  };
  for (const [index, block] of blocks.entries()) {
    let needed = block.height;
    for (let at = index; blocks[at].keepsNext; at++) needed += blocks[at + 1].height;
    // A space starts no page. The hundredth allows for rounding.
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
