import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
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
  labelled,
  reshaped,
  type Shape,
  type Sketch,
  STATED_OPTIONS,
  shapeOf,
  sketchOf,
  tableOf,
  withClue,
} from './sketch.ts';
import { headedKind, notesIn, sketchIn, textOfSketch, withoutStaleNotes } from './text.ts';
import { GIVEN, isOutside, type Tool, toolsFor } from './tools.ts';

/** What the page can tell of a draft by itself: an empty board, its own writing, or a grid that the service refused. */
function typedSketch({ text, kind: chosen, rules: options }: Draft, isRefused: boolean, rules: Tool[]) {
  const headed = headedKind(text);
  const kind = chosen === 'auto' ? (headed ?? 'sudoku') : chosen;
  if (kind === 'cryptarithm') return undefined;
  const side = kind === 'magic' ? 4 : 9;
  const blank = text.trim() === '' ? blankSketch({ kind, rows: side, columns: side }) : undefined;
  const sketch = blank ?? (headed || isRefused ? sketchIn(text, kind, toolsFor(kind, rules)) : undefined);
  if (!sketch) return undefined;
  for (const name of STATED_OPTIONS[kind]) if (options[name]) sketch.options[name] ??= options[name];
  return kind === 'sudoku' && options.diagonals ? withClue(sketch, { type: 'diagonals', cells: [] }) : sketch;
}

/** The service's reading comes first. While that is of an earlier text, it is shown only for want of another. */
function sketchFor(draft: Draft, outcome: DraftOutcome = {}, isStale: boolean, rules: Tool[]) {
  const { result, problem, square, choices } = outcome;
  if (draft.squareOnly || (choices && !isStale)) return {};
  const typed = typedSketch(draft, problem !== undefined && !square && !choices, rules);
  if (!result || !('grid' in result.puzzle) || (isStale && typed)) return { sketch: typed };
  const read = sketchOf(result.puzzle.grid, pastedFields(draft.text) ? [] : notesIn(draft.text, result.ignoredLines));
  const sketch: Sketch = { ...read, options: { ...read.options, ...typed?.options } };
  return { sketch, read: result.puzzle.drawing, isBehind: isStale };
}

/** The text of a draft as a sketch, and the way back. `outcome` is of an earlier text if `isStale`. */
export function useSetting(drafts: Drafts, outcome: DraftOutcome | undefined, isStale: boolean, isOpen: boolean) {
  const { draft } = drafts;
  const [rules, setRules] = useState<Tool[]>([]);
  const { sketch, read, isBehind } = useMemo(
    () => sketchFor(draft, outcome, isStale, rules),
    [draft, outcome, isStale, rules],
  );
  const grid = useMemo(() => sketch && gridOf(sketch), [sketch]);
  const tools = toolsFor(sketch?.kind ?? 'sudoku', rules);
  const [chosen, choose] = useState(GIVEN.type);
  const isBoardText = headedKind(draft.text) !== undefined;

  const listing = useWork();
  const side = sketch?.kind === 'sudoku' ? sketch.cells.length : undefined;
  useLayoutEffect(() => {
    if (isOpen && side) listing.start('Fetching the tools', (signal) => listRules(side, signal), setRules);
  }, [isOpen, side]);

  // The drawing of a rule must not wait for a search, nor for the rest of the puzzle to make sense.
  const drawingWork = useWork();
  const [drawn, setDrawn] = useState<{ side?: number; drawing?: SavedDrawing }>({});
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
    if (!sketch || isBehind) return draft.text;
    const text = textOfSketch(withoutStaleNotes(next, sketch, tools));
    if (text === textOfSketch(sketch) && !doubts.some((cell) => settled.includes(keyOf(cell)))) return draft.text;
    const open = Object.entries(draft.doubtful ?? {}).filter(([key]) => !settled.includes(key));
    // The text is about to lose the way that it was written, and its options.
    if (!isBoardText || Object.values(draft.rules).some(Boolean)) drafts.keep();
    drafts.edit(
      { ...draftOf(text), picture: draft.picture, doubtful: open.length > 0 ? Object.fromEntries(open) : undefined },
      run,
    );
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
    isBehind,
    sketch,
    puzzle: useMemo(() => grid && { grid, drawing }, [grid, drawing]),
    tools,
    tool: tools.find(({ type }) => type === chosen) ?? GIVEN,
    choose,
    listing,
    doubts,
    /** The cells of regions that have too few or too many. */
    misfits: labelled(grid?.regions ?? []).flatMap(([, cells]) => (cells.length === side ? [] : cells)),
    write,
    reshape,
    history: drafts.history,
  };
}
export type Setting = ReturnType<typeof useSetting>;
