import { type Diagram, distinct, range } from '../game/diagram.ts';
import type { Look } from './looks.ts';

/** No mark is drawn in smaller type. Those that would need it give way to an ellipsis. */
const LEAST_PIXELS = 7;

/** A cell's size, in pixels, and the share of its width and height that marks may take. */
export interface Room {
  cell: number;
  width: number;
  height: number;
}

interface Props {
  diagram: Diagram;
  marks: number[];
  look: Look;
  room: Room;
}

/** Each mark has a place of its own in a small grid, so that no two run together. */
export function Marks({ diagram: { kind, values = [], spell }, marks, look, room }: Props) {
  const widest = Math.max(...(kind === 'sudoku' ? values : marks).map((mark) => spell(mark).length));
  const [wide, tall] = [0.6 * widest + 0.4, 1.05];
  const largest = Math.max(0.27, (LEAST_PIXELS + 2) / room.cell);
  const gridOf = (places: number, across: number) => {
    const down = Math.ceil(places / across);
    return { across, down, size: Math.min(largest, room.width / across / wide, room.height / down / tall) };
  };
  // In a Sudoku a value always has the same place, unless there are too many values for that.
  const fixed = gridOf(values.length, Math.ceil(Math.sqrt(values.length)));
  const isFixed = kind === 'sudoku' && (values.length <= 9 || fixed.size * room.cell >= LEAST_PIXELS);
  const fitting = (share: number, each: number) => Math.floor((share * room.cell) / LEAST_PIXELS / each);
  const places = isFixed ? marks.length : Math.max(1, fitting(room.width, wide) * fitting(room.height, tall));
  const mostTelling = distinct([...look.struck, ...look.cited, ...marks]).slice(0, places - 1);
  const shown = marks.length <= places ? marks : marks.filter((mark) => mostTelling.includes(mark));
  const count = Math.min(places, marks.length);
  const { across, down, size } = isFixed
    ? fixed
    : range(1, count)
        .map((each) => gridOf(count, each))
        .reduce((best, grid) => (grid.size >= best.size ? grid : best));
  const placeOf = (index: number) => `${Math.floor(index / across) + 1} / ${(index % across) + 1}`;
  return (
    <span
      class="marks"
      style={{
        fontSize: `${size}em`,
        width: `${100 * room.width}%`,
        height: `${100 * room.height}%`,
        gridTemplate: `repeat(${down}, 1fr) / repeat(${across}, 1fr)`,
      }}
    >
      {shown.map((mark) => (
        <span
          key={mark}
          class={look.struck.includes(mark) ? 'struck' : look.cited.includes(mark) ? 'cited' : ''}
          style={isFixed ? { gridArea: placeOf(values.indexOf(mark)) } : undefined}
        >
          {spell(mark)}
        </span>
      ))}
      {shown.length < marks.length && <span>…</span>}
    </span>
  );
}
