import { useState } from 'preact/hooks';
import { type CellPosition, type Diagram, keyOf } from '../game/diagram.ts';
import { type Clue, cellsOf, cluesOf, has, type Sketch, shapeOf, withClue, without } from './sketch.ts';
import { clueOf, GIVEN, isOutside, isSamePlace, isWhole, reaching, type Tool, withCopy, withTyped } from './tools.ts';
import type { Setting } from './use-setting.ts';

/** The clue that typing goes to. Each character makes it anew on `base`, so that it is all one step to undo. */
interface Held {
  clue: Clue;
  base: Sketch;
  typed: string;
}

interface Grip {
  /** Cells that have been touched, but are no clue yet. */
  stroke?: CellPosition[];
  held?: Held;
  /** Why the last stroke made no clue. */
  fault?: string;
}

/** The tool in hand, and what it does to a sketch. Touch, the mouse and the keys all come down to these. */
export function useHand(setting: Setting, sketch: Sketch, tool: Tool, diagram: Diagram) {
  const [cursor, setCursor] = useState<CellPosition>();
  const [last, setLast] = useState<Grip & { text?: string; type?: string }>({});
  // Any other change to the puzzle, or of tool, opens the hand.
  const { stroke = [], held, fault }: Grip = last.text === setting.text && last.type === tool.type ? last : {};
  const grip = (next: Grip, text = setting.text) => setLast({ ...next, text, type: tool.type });
  const shape = shapeOf(sketch);
  const own = cluesOf(sketch, tool.type);
  const awaitsCopy = held && tool.needs === 'copy' && !held.clue.copy;

  const holding = (clue: Clue): Held => ({ clue, base: without(sketch, clue), typed: '' });
  /** One that still lacks its number is only held. */
  function put(next: Held) {
    const { clue, base } = next;
    const settled = tool === GIVEN ? clue.cells.map(keyOf) : [];
    grip({ held: next }, isWhole(tool, clue) ? setting.write(withClue(base, clue), base, settled) : undefined);
  }
  function made(cells: CellPosition[]): Held | undefined {
    const clue = awaitsCopy ? withCopy(held.clue, cells, shape) : clueOf(tool, cells, shape);
    if (!clue) return undefined;
    const grown = tool.type === 'region' && own.find((other) => cells[0] && has(other.cells, cells[0]));
    if (grown) {
      const all = [...grown.cells, ...cells.filter((cell) => !has(grown.cells, cell))];
      return { ...holding(grown), clue: { ...clue, cells: all } };
    }
    const same = own.find((other) => isSamePlace(tool, clue, other));
    return { clue: { ...same, ...clue }, base: without(sketch, same), typed: '' };
  }
  function finish(cells: CellPosition[]) {
    const next = made(cells);
    if (next) put(next);
    else if (awaitsCopy) grip({ held, fault: 'The copy must lie elsewhere on the grid.' });
    else grip({ fault: `It must be ${tool.form?.description}.` });
  }
  /** Where several lie on one cell, each in turn. */
  function clueAt(cell: CellPosition): Held | undefined {
    const here = own.filter((clue) => has(isOutside(tool) ? clue.cells.slice(0, 1) : cellsOf(clue), cell));
    const clue = here[here.findIndex((each) => held && isSamePlace(tool, each, held.clue)) + 1] ?? here[0];
    return clue && holding(clue);
  }
  /** What a key acts on. */
  function target(): Held | undefined {
    if (stroke.length > 0) return made(stroke);
    return held ?? (cursor && (clueAt(cursor) ?? made([cursor])));
  }
  function add(cell: CellPosition) {
    const more = reaching(tool, stroke, cell);
    const cells = more === stroke ? stroke.filter((each) => !has([cell], each)) : more;
    const isFixed = tool.form?.name === 'pair' || tool.form?.name === 'corner' || isOutside(tool);
    const isDone = awaitsCopy || tool.type === 'hole' || (isFixed && (cells.length > 1 || made(cells)));
    if (isDone) finish(cells);
    else grip({ stroke: cells });
  }
  function typeAll(to: Held, typed: string): boolean {
    const clue = withTyped(tool, to.clue, typed, diagram);
    if (clue) put({ ...to, clue, typed });
    return clue !== undefined;
  }
  function erase() {
    const { base, clue } = (stroke.length === 0 && target()) || {};
    if (tool === GIVEN && clue)
      setting.write(withClue(sketch, { ...clue, value: undefined }), {}, clue.cells.map(keyOf));
    else if (base) setting.write(base);
    grip({});
  }

  return {
    cursor,
    stroke,
    held,
    fault,
    finish,
    add,
    erase,
    setCursor,
    /** Shows a stroke that is still being drawn. */
    trace: (cells: CellPosition[]) => grip({ stroke: cells, held: awaitsCopy ? held : undefined }),
    moveTo(cell: CellPosition) {
      setCursor(cell);
      if (!awaitsCopy) grip({ stroke });
    },
    tap(cell: CellPosition) {
      const found = stroke.length === 0 && !awaitsCopy && clueAt(cell);
      if (found) grip({ held: found });
      else add(cell);
    },
    /** Returns whether the character was of use. */
    typeIn(character: string): boolean {
      const to = target();
      return to !== undefined && typeAll(to, to.typed + character);
    },
    /** Takes back a character of a number, or else erases. */
    backspace: () =>
      tool !== GIVEN && held && held.typed.length > 1 ? typeAll(held, held.typed.slice(0, -1)) : erase(),
    letGo: () => grip({}),
  };
}
export type Hand = ReturnType<typeof useHand>;
