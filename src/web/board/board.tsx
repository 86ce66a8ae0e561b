import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Diagram, range, type Spot } from '../game/diagram.ts';
import type { Scene } from '../game/lesson.ts';
import { valueAt } from '../game/moves.ts';
import { nameOf } from '../game/words.ts';
import { Cell } from './cell.tsx';
import { FigureLines, GridLines } from './lines.tsx';
import { looksOf } from './looks.ts';
import { Links, layOutMarks, ROOMS } from './marks.tsx';
import { DigitsLeft, Notes } from './working.tsx';

/** As many as the largest grid has, with room for a long sum's signs. */
const MAX_CELLS = 3000;

interface Props {
  diagram: Diagram;
  scene: Scene;
  name?: string;
  selected?: Spot;
  /** What is being typed into the selected spot, while that is not yet a value. */
  typing?: string;
  /** Without it, the board is only to be looked at. */
  onSelect?: (spot: Spot) => void;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

export const isDrawable = ({ puzzle }: Diagram): boolean => 'grid' in puzzle || puzzle.figure.cells.length <= MAX_CELLS;

export function BoardView({ scene, selected, typing, onSelect, children, ...props }: Props) {
  // A cryptarithm's steps write values in base ten, where the digit A cannot be taken for the letter A.
  const diagram: Diagram = scene.step?.board ? { ...props.diagram, spell: String } : props.diagram;
  const { name = nameOf(diagram) } = props;
  const { puzzle, rows, columns, spots, spell, drawing } = diagram;
  const board = useRef<HTMLDivElement>(null);
  const [cellSize, setCellSize] = useState(40);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.width && setCellSize(entry.contentRect.width / columns),
    );
    if (board.current) observer.observe(board.current);
    return () => observer.disconnect();
  }, [columns]);
  useLayoutEffect(() => {
    if (selected) board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: !!scene.step });
  }, [selected?.row, selected?.column]);
  useLayoutEffect(() => {
    // A wide board scrolls in its frame, and the page itself must stay where it is.
    const frame = board.current?.closest('.board-frame');
    const column = [...(frame?.querySelectorAll('.lit') ?? [])].map((cell) => cell.getBoundingClientRect());
    const [cell] = ['.wrong', '.target', '.narrowed', '.reason', '.selected'].flatMap(
      (light) => board.current?.querySelector(light)?.getBoundingClientRect() ?? [],
    );
    const lit = column.length > 0 ? column : cell ? [cell] : [];
    if (!frame || lit.length === 0) return;
    const middle = (edges: number[]) => (Math.min(...edges) + Math.max(...edges)) / 2;
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    const covered = frame.querySelector('.digits-left')?.clientHeight ?? 0;
    frame.scrollBy(
      middle(lit.flatMap((each) => [each.left, each.right])) - middle([left, right]),
      middle(lit.flatMap((each) => [each.top, each.bottom])) - middle([top, bottom - covered]),
    );
  }, [scene.step, scene.wrong?.[0], cellSize]);
  if (!isDrawable(diagram)) return <p class="empty">This puzzle is too long to draw.</p>;

  const isGrid = 'grid' in puzzle;
  const lookOf = looksOf(diagram, scene, selected);
  const signs = isGrid ? [] : puzzle.figure.cells.filter(({ text }) => text !== undefined);
  const shown = spots.flatMap((spot) => valueAt(spot, scene.entries) ?? []);
  const widest = Math.max(1, ...[...(diagram.values ?? []), ...shown].map((value) => spell(value).length));
  const hasCages = drawing?.needsHeadroom ?? (isGrid && puzzle.grid.cages !== undefined);
  const room = ROOMS[hasCages ? 'caged' : isGrid ? 'plain' : 'figure'];
  const cells = spots.map((spot) => {
    const look = lookOf(spot);
    return { ...spot, spot, look, ...layOutMarks(diagram, look, room, cellSize) };
  });
  const cellRole = onSelect ? 'gridcell' : 'cell';
  const cellAt = ({ spot, look, size, places }: (typeof cells)[number]) => (
    <Cell
      key={spot.column}
      diagram={diagram}
      spot={spot}
      look={look}
      layout={{ size, places }}
      typing={spot.key === selected?.key ? typing : undefined}
      control={{
        role: cellRole,
        ...(onSelect && {
          tabIndex: spot === (selected ?? spots[0]) ? 0 : -1,
          'aria-selected': spot === selected,
          onFocus: () => spot === selected || onSelect(spot),
          onClick: () => onSelect(spot),
        }),
      }}
    />
  );
  const signAt = ({ row, column, text }: (typeof signs)[number]) => (
    <div key={column} role={cellRole} class="sign" style={{ gridArea: `${row} / ${column}` }}>
      {text}
    </div>
  );
  const lines = range(1, rows).map((row) =>
    [...cells, ...signs].filter((each) => each.row === row).sort((a, b) => a.column - b.column),
  );
  const margins = Object.entries(drawing?.margin ?? {}).map(([edge, cells]) => [`--${edge}`, cells]);

  return (
    <div class="board-frame" tabIndex={onSelect ? undefined : 0}>
      <div
        class={`board ${isGrid ? 'squares' : 'figure'} ${diagram.kind}`}
        style={{ '--rows': rows, '--columns': columns, '--widest': widest, ...Object.fromEntries(margins) }}
      >
        {scene.step?.board && <Notes diagram={diagram} scene={scene} />}
        {isGrid && <Ruler way="across" length={columns} />}
        {isGrid && <Ruler way="down" length={rows} />}
        <div class="cells" ref={board} {...{ role: onSelect ? 'grid' : 'table', 'aria-label': name }}>
          {lines.map(
            (line, index) =>
              line.length > 0 && (
                // biome-ignore lint/a11y: a table cannot be laid out as a CSS grid, and it is the cells that take the focus.
                <div key={index} role="row">
                  {line.map((each) => ('key' in each ? cellAt(each) : signAt(each)))}
                </div>
              ),
          )}
        </div>
        {isGrid ? <GridLines diagram={diagram} grid={puzzle.grid} scene={scene} /> : <FigureLines {...puzzle.figure} />}
        {scene.step?.links && (
          <Links diagram={diagram} links={scene.step.links} layouts={new Map(cells.map((cell) => [cell.key, cell]))} />
        )}
        {children}
      </div>
      {scene.step?.board && <DigitsLeft diagram={diagram} step={scene.step} />}
    </div>
  );
}

/** Numbers the rows or the columns, which the steps speak of as r1c2. */
const Ruler = ({ way, length }: { way: string; length: number }) => (
  <div class={`ruler ${way}`} aria-hidden="true">
    {range(1, length).map((number) => (
      <span key={number}>{number}</span>
    ))}
  </div>
);
