import { useMemo, useRef } from 'preact/hooks';
import { BoardView } from '../board/board.tsx';
import { squares } from '../board/lines.tsx';
import { type CellPosition, diagramOf, keyOf, neighbourOf } from '../game/diagram.ts';
import type { Scene } from '../game/lesson.ts';
import { counted } from '../game/words.ts';
import { Button, Note } from '../parts/controls.tsx';
import { isForButton, isForField, useListener } from '../parts/use-listener.ts';
import { ARROWS, retrace } from '../views/play/keys.tsx';
import { cellsOf, has, type Sketch, shapeOf } from './sketch.ts';
import { Toolbox } from './toolbox.tsx';
import { drawnTo, GIVEN, isLine, reaching } from './tools.ts';
import { useHand } from './use-hand.ts';
import { usePointer } from './use-pointer.ts';
import type { Setting } from './use-setting.ts';

interface Props {
  setting: Setting;
  sketch: Sketch;
  puzzle: NonNullable<Setting['puzzle']>;
  /** What the service has found. */
  scene: Scene;
}

/** The board that a puzzle is set on, with its tools. */
export function BoardEditor({ setting, sketch, puzzle, scene }: Props) {
  const { tool, doubts, history } = setting;
  const shape = shapeOf(sketch);
  // A hole has no cell for the keys to reach, so its own tool only paints over one.
  const holes = tool.type === 'hole' ? puzzle.grid.holes : undefined;
  const diagram = useMemo(
    () => diagramOf(holes ? { grid: { ...puzzle.grid, holes: undefined } } : puzzle),
    [puzzle, holes],
  );
  const canvas = useRef<HTMLDivElement>(null);
  const hand = useHand(setting, sketch, tool, diagram);
  const pointer = usePointer(hand, tool, shape);
  const { cursor, stroke, held } = hand;
  const selected = diagram.spots.find((spot) => cursor && has([cursor], spot));
  const isDrawing = tool !== GIVEN && tool.form !== undefined;
  const lit = [...stroke, ...(held && isDrawing ? cellsOf(held.clue) : [])];
  const strays = diagram.spots.filter(({ given }) => given !== undefined && diagram.values?.includes(given) === false);

  function visit(cell?: CellPosition) {
    if (!cell) return;
    setting.choose(GIVEN.type);
    hand.moveTo(cell);
  }
  function confirm(cells: CellPosition[]) {
    setting.write(sketch, undefined, cells.map(keyOf));
    visit(doubts.find((cell) => !has(cells, cell)));
  }
  const isDoubted = !isDrawing && selected && has(doubts, selected);
  function done() {
    if (stroke.length > 0) hand.finish(stroke);
    else if (isDoubted) confirm([selected]);
    else if (held) hand.letGo();
    else if (isDrawing && selected) hand.tap(selected);
  }
  function move(down: number, right: number, draws: boolean) {
    const to = selected ? neighbourOf(diagram, selected, down, right) : diagram.spots[0];
    if (to) hand.moveTo(to);
    if (to && selected && draws) hand.trace(drawnTo(tool, reaching(tool, stroke, selected), selected, to));
  }
  /** Returns whether the key did anything. */
  function press(event: KeyboardEvent): boolean {
    const { key, target } = event;
    const isOnBoard = target instanceof Element && target.closest('.cells') !== null;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey) return retrace(event, history);
    if (event.altKey) return false;
    if (key === 'Backspace') hand.backspace();
    else if (key === 'Delete') hand.erase();
    else if (key === 'Escape') hand.letGo();
    else if (key !== ' ' && key.length === 1) return hand.typeIn(key);
    else if (!isOnBoard) return false;
    else if (arrow) move(...arrow, event.shiftKey && isDrawing);
    else if (key === 'Enter') done();
    else if (key === ' ' && selected) (isDrawing ? hand.add : hand.moveTo)(selected);
    else return false;
    return true;
  }
  useListener('keydown', (event) => {
    if (isForField(event) || !press(event)) return;
    event.preventDefault();
    // Or Space would press again the button that was last clicked.
    if (isForButton(event)) canvas.current?.querySelector<HTMLElement>('.selected')?.focus();
  });

  return (
    <>
      <div
        ref={canvas}
        class={`canvas ${isDrawing ? 'drawing' : ''} ${setting.isBehind ? 'behind' : ''}`}
        {...(isDrawing && pointer)}
      >
        <BoardView
          diagram={diagram}
          scene={{
            ...scene,
            wrong: [...(scene.wrong ?? []), ...strays.map(keyOf)],
            unsure: [...doubts, ...setting.misfits].map(keyOf),
          }}
          selected={selected}
          typing={tool === GIVEN && held?.typed === '-' ? '-' : undefined}
          onSelect={isDrawing ? hand.setCursor : hand.moveTo}
        >
          <svg class="lines" viewBox={`0.5 0.5 ${shape.columns} ${shape.rows}`} aria-hidden="true">
            <path class="hole" d={squares(holes ?? [])} />
            <path class="lit" d={squares(lit)} />
            {isLine(tool) && <polyline points={stroke.map(({ row, column }) => `${column},${row}`).join(' ')} />}
            {doubts.map(({ row, column }) => (
              <text class="doubt" key={`${row},${column}`} x={column + 0.24} y={row - 0.18}>
                ?
              </text>
            ))}
          </svg>
        </BoardView>
      </div>
      <Toolbox
        setting={setting}
        sketch={sketch}
        diagram={diagram}
        hand={hand}
        onDone={stroke.length > 0 || isDoubted || held ? done : undefined}
        onTool={(type) => {
          if (stroke.length > 0) hand.finish(stroke);
          setting.choose(type);
        }}
      >
        {doubts.length > 0 && (
          <Note tone="warning">
            <p>{`Check ${counted(doubts.length, 'doubtful cell')}: ${doubts.slice(0, 5).map(keyOf).join(', ')}${doubts.length > 5 ? '…' : '.'}`}</p>
            <Button onClick={isDoubted ? done : () => visit(doubts[0])}>
              {isDoubted ? 'This one is right' : 'Next doubt'}
            </Button>
            <Button onClick={() => confirm(doubts)}>All are right</Button>
          </Note>
        )}
      </Toolbox>
    </>
  );
}
