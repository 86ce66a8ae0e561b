// One slot of a page: a puzzle's number, name and difficulty, its drawing, and its rules.
import { range } from '../../solver/core/numbers.ts';
import { capitalised } from '../../solver/core/words.ts';
import { DIFFICULTY_NAMES } from '../../solver/explain/rating.ts';
import type { Grade } from '../../solver/model/schema.ts';
import { type Drawing, inset, isEmpty, type Measure, type Part, wrap } from '../drawing.ts';

export interface Size {
  width: number;
  height: number;
}

/** A puzzle, or its one solution, as a book shows it. */
export interface Exhibit {
  /** Such as "Killer Sudoku". */
  name: string;
  /** All that a reader must know, besides the drawing. A solution has none. */
  rules?: string;
  /** How far its drawing may be enlarged, in points to their unit. */
  mostScale: number;
  drawing: Drawing;
}

export interface KnownDifficulty {
  difficulty: Grade['difficulty'];
  /** Its rating was cut short, so it may be harder. */
  isLowerBound: boolean;
}

/** What goes in one slot of a page. */
export interface Panel extends Exhibit {
  number: number;
  /** A solution has none. */
  level?: KnownDifficulty;
}

/** Sets a panel in a slot: its heading, its drawing as large as fits, and its rules. `scale` is that of the drawing. */
export function setPanel(panel: Panel, slot: Size, measure: Measure): { parts: Part[]; scale: number } {
  const { drawing, rules, mostScale } = panel;
  const size = Math.min(slot.width, slot.height) > 300 ? 10.5 : 8;
  const [headingHeight, lineHeight] = [2.4 * size, 1.3 * size];
  const lines = wrap(rules ?? '', (line) => measure(line, { size }) <= slot.width);
  const rulesHeight = (count: number) => count && 0.6 * size + count * lineHeight;

  // Every heading stands where that of a square would, so that they are level across a page.
  const top = Math.max(0, slot.height - headingHeight - slot.width - rulesHeight(2)) / 4;
  const room = slot.height - top - headingHeight - rulesHeight(lines.length);
  const scale = Math.min(mostScale, slot.width / drawing.width, room / drawing.height);
  const width = Math.max(Math.min(slot.width, room), scale * drawing.width);
  const bottom = headingHeight + scale * drawing.height;
  const labels = lines.map((text, index) => ({ x: width / 2, y: bottom + rulesHeight(index + 1), text }));
  const parts: Part[] = [
    ...heading(panel, width, size, measure),
    inset(drawing.parts, (width - scale * drawing.width) / 2, headingHeight, scale),
    { labels, size, anchor: 'middle', ink: 'black' },
  ];
  return { parts: [inset(parts, (slot.width - width) / 2, top)], scale };
}

function heading({ number, name, level }: Panel, width: number, size: number, measure: Measure): Part[] {
  const y = 1.5 * size;
  const bold = { size: 1.5 * size, isBold: true };
  const nameAt = measure(`${number} `, bold);
  const parts: Part[] = [{ ...bold, labels: [{ x: 0, y, text: String(number) }], ink: 'black' }];
  let nameEnd = width;
  if (level) {
    const { difficulty, isLowerBound } = level;
    const rank = DIFFICULTY_NAMES.indexOf(difficulty);
    const isUnrated = isLowerBound && rank === 0;
    const pips = isUnrated ? [] : range(DIFFICULTY_NAMES.length);
    const [pitch, radius] = [0.8 * size, 0.27 * size];
    const text = isUnrated ? 'Unrated' : capitalised(isLowerBound ? `at least ${difficulty}` : difficulty);
    const x = width - pips.length * pitch;
    nameEnd = x - measure(`  ${text}`, { size });
    parts.push({ labels: [{ x, y, text }], size, anchor: 'end', ink: 'black' });
    for (const pip of pips) {
      const centre = { x: x + (pip + 1) * pitch - radius, y: y - 0.35 * size };
      parts.push({ centre, radius, fill: pip <= rank ? 'black' : 'paper', stroke: 'black', width: 0.5 });
    }
  }
  const nameSize = Math.min(1.1 * size, (nameEnd - nameAt) / measure(name, { size: 1 }));
  return [...parts, { labels: [{ x: nameAt, y, text: name }], size: nameSize, ink: 'black' }];
}

export function smallestLettering(parts: Part[]): number {
  let least = Infinity;
  for (const part of parts) {
    if ('parts' in part) least = Math.min(least, part.scale * smallestLettering(part.parts));
    else if ('labels' in part && !isEmpty(part)) least = Math.min(least, part.size);
  }
  return least;
}
