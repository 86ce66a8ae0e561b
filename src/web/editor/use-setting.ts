import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keyOf } from '../game/diagram.ts';
import { useWork } from '../parts/work.tsx';
import type { Draft, SavedDrawing } from '../saved/format.ts';
import type { Drafts } from '../saved/use-drafts.ts';
import type { DraftOutcome } from '../service/outcome.ts';
import { pastedFields } from '../service/reading.ts';
import { drawingOf, listRules } from '../service/solving.ts';
import { draftOf } from '../views/solve/examples.ts';
import {
  blankSketch,
  entryAt,
  gridOf,
  reshaped,
  type Shape,
  type Sketch,
  shapeOf,
  sketchOf,
  tableOf,
} from './sketch.ts';
import { headedKind, notesIn, sketchIn, textOfSketch, withoutStaleNotes } from './text.ts';
import { GIVEN, isOutside, type Tool, toolsFor } from './tools.ts';

/** The grid that a draft holds, if it can be told yet. `outcome` is undefined until the service has read this draft. */
function sketchFor(draft: Draft, outcome: DraftOutcome | undefined, rules: Tool[]): Sketch | undefined {
  const { text } = draft;
  if (draft.squareOnly || draft.kind === 'cryptarithm' || outcome?.choices) return undefined;
  const headed = headedKind(text);
  const kind = draft.kind === 'auto' ? (headed ?? 'sudoku') : draft.kind;
  const side = kind === 'magic' ? 4 : 9;
  if (text.trim() === '') return blankSketch({ kind, rows: side, columns: side });
  const isRefused = outcome?.problem && !outcome.square;
  const typed = headed || isRefused ? sketchIn(text, kind, toolsFor(kind, rules)) : undefined;
  const { puzzle, ignoredLines } = outcome?.result ?? {};
  if (!puzzle || !('grid' in puzzle)) return typed;
  const read = sketchOf(puzzle.grid, pastedFields(text) ? [] : notesIn(text, ignoredLines));
  return { ...read, options: { ...read.options, ...typed?.options } };
}

/** The text of a draft as a sketch, and the way back. */
export function useSetting(drafts: Drafts, outcome: DraftOutcome | undefined, isOpen: boolean) {
  const { draft } = drafts;
  const [rules, setRules] = useState<Tool[]>([]);
  const sketch = useMemo(() => sketchFor(draft, outcome, rules), [draft, outcome, rules]);
  const grid = useMemo(() => sketch && gridOf(sketch), [sketch]);
  const tools = toolsFor(sketch?.kind ?? 'sudoku', rules);
  const [chosen, choose] = useState(GIVEN.type);
  const isBoardText = headedKind(draft.text) !== undefined;

  const listing = useWork();
  const side = sketch?.kind === 'sudoku' ? sketch.cells.length : undefined;
  const listTools = () => listing.start('Fetching the tools', (signal) => listRules(side, signal), setRules);
  useEffect(() => {
    if (isOpen && side) listTools();
  }, [isOpen, side]);

  // The drawing of a rule must not wait for a search, nor for the rest of the puzzle to make sense.
  const drawingWork = useWork();
  const [drawn, setDrawn] = useState<{ side?: number; drawing?: SavedDrawing }>({});
  const read = outcome?.result && 'grid' in outcome.result.puzzle ? outcome.result.puzzle.drawing : undefined;
  useEffect(() => {
    drawingWork.cancel();
    const keep = (drawing?: SavedDrawing) => setDrawn({ side, drawing });
    if (read || !grid?.constraints) keep(read);
    else drawingWork.start('Drawing', (signal) => drawingOf(grid, signal), keep);
  }, [JSON.stringify([side, grid?.constraints, grid?.cages, grid?.diagonals]), read]);
  const drawing = read ?? (grid?.constraints && drawn.side === side ? drawn.drawing : undefined);

  /** A doubt is over once its cell holds anything else. */
  const doubts = (sketch ? tableOf(shapeOf(sketch), (cell) => cell).flat() : []).filter(
    (cell) => sketch && draft.doubtful?.[keyOf(cell)] === entryAt(sketch, cell),
  );

  /** Changes that follow one another with the same `run` are undone together. Gives the new text. */
  function write(next: Sketch, run?: object, settled: string[] = []): string {
    const text = textOfSketch(withoutStaleNotes(next, sketch ?? next, tools));
    const open = Object.entries(draft.doubtful ?? {}).filter(([key]) => !settled.includes(key));
    // The text is about to lose the way that it was written.
    if (!isBoardText) drafts.keep();
    drafts.edit({ ...draftOf(text), doubtful: open.length > 0 ? Object.fromEntries(open) : undefined }, run);
    return text;
  }

  // A list of sizes is passed through on the way to the right one, which must crop nothing.
  const reshaping = useRef<{ base: Sketch; text: string }>(undefined);
  function reshape(changes: Partial<Shape>) {
    if (!sketch) return;
    const isRunning = reshaping.current?.text === draft.text;
    const base = (isRunning && reshaping.current?.base) || sketch;
    if (!isRunning && (base.clues.length > 0 || base.cells.flat().some(Boolean))) drafts.keep();
    const spansGrid = (type: string) => rules.some((tool) => tool.type === type && isOutside(tool));
    reshaping.current = { base, text: write(reshaped(base, { ...shapeOf(sketch), ...changes }, spansGrid), base) };
  }

  return {
    text: draft.text,
    isBoardText,
    sketch,
    puzzle: useMemo(() => grid && { grid, drawing }, [grid, drawing]),
    tools,
    tool: tools.find(({ type }) => type === chosen) ?? GIVEN,
    choose,
    listing,
    doubts,
    write,
    reshape,
    history: drafts.history,
  };
}
export type Setting = ReturnType<typeof useSetting>;
