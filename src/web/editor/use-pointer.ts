import { useRef } from 'preact/hooks';
import type { CellPosition } from '../game/diagram.ts';
import { has, isOn, type Shape } from './sketch.ts';
import { drawnTo, reaching, type Tool } from './tools.ts';
import type { Hand } from './use-hand.ts';

/** A drag enters a cell only this near to its centre, so that it can pass from corner to corner. */
const REACH = 0.45;
/** A tap this far from the centre is on an edge. */
const EDGE = 0.25;

/** The handlers that turn a finger, a pen or a mouse on the board into strokes. */
export function usePointer(hand: Hand, tool: Tool, shape: Shape) {
  const { rows, columns } = shape;
  const drag = useRef<{ id: number; stroke: CellPosition[]; at: CellPosition; hasMoved: boolean }>(undefined);

  /** The nearest cell, and how far the pointer is below its centre and to the right, in cells. */
  function locate({ clientX, clientY, currentTarget }: PointerEvent, shift = 0) {
    const board = currentTarget instanceof Element ? currentTarget.querySelector('.cells') : null;
    const { left, top, width, height } = board?.getBoundingClientRect() ?? new DOMRect();
    const [y, x] = [((clientY - top) / height) * rows, ((clientX - left) / width) * columns];
    const nearest = (place: number, most: number) => Math.max(1, Math.min(most, Math.ceil(place - shift)));
    const cell = { row: nearest(y, rows), column: nearest(x, columns) };
    return { cell, down: y + 0.5 - cell.row, right: x + 0.5 - cell.column };
  }
  function tap(event: PointerEvent) {
    const { finish } = hand;
    const { cell, down, right } = locate(event);
    const isSideways = Math.abs(right) > Math.abs(down);
    const offset = Math.max(Math.abs(down), Math.abs(right));
    const beside = (steps: number) => ({
      row: cell.row + (isSideways ? 0 : steps * Math.sign(down)),
      column: cell.column + (isSideways ? steps * Math.sign(right) : 0),
    });
    if (tool.form?.name === 'corner') finish([locate(event, 0.5).cell]);
    else if (tool.form?.name === 'pair' && offset > EDGE && isOn(shape, beside(1))) finish([cell, beside(1)]);
    else if (tool.form?.name === 'rowOrColumn' && offset > 0.5) finish([cell, beside(-1)]);
    else if (offset <= 0.5 || tool.form?.name === 'diagonal') hand.tap(cell);
  }

  return {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      // The frame itself is hit on its scroll bar.
      const isOnBoard = event.target instanceof Element && event.target.closest('.board');
      if (!event.isPrimary || event.button !== 0 || !isOnBoard) return;
      const { cell } = locate(event);
      const stroke = reaching(tool, hand.stroke, cell);
      drag.current = { id: event.pointerId, stroke, at: cell, hasMoved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const now = drag.current;
      if (now?.id !== event.pointerId) return;
      const { cell, down, right } = locate(event);
      if (Math.hypot(down, right) > REACH || has([now.at], cell)) return;
      drag.current = { ...now, stroke: drawnTo(tool, now.stroke, now.at, cell), at: cell, hasMoved: true };
      hand.trace(drag.current.stroke);
    },
    onPointerUp(event: PointerEvent) {
      const now = drag.current;
      if (now?.id !== event.pointerId) return;
      drag.current = undefined;
      hand.setCursor(now.at);
      if (now.hasMoved) hand.finish(now.stroke);
      else tap(event);
    },
    // Otherwise Chromium takes a quick drag for a fling, and the next tap for the finger that stops it.
    onTouchMove: (event: TouchEvent) => drag.current && event.preventDefault(),
    onPointerCancel() {
      if (drag.current) hand.letGo();
      drag.current = undefined;
    },
  };
}
