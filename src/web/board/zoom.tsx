import type { Diagram } from '../game/diagram.ts';
import { Button } from '../parts/controls.tsx';
import { SavedBoard } from '../saved/format.ts';
import { useSaved } from '../saved/use-saved.ts';

/** It stands in the heading before a board, which board.css then enlarges. */
export function Zoom({ diagram: { puzzle, rows, columns } }: { diagram: Diagram }) {
  const [{ zoomed }, save] = useSaved('board', SavedBoard, { version: 1, zoomed: false });
  return 'grid' in puzzle && Math.max(rows, columns) > 9 ? (
    <span class="zoom">
      <Button look="chip" pressed={zoomed} onClick={() => save({ version: 1, zoomed: !zoomed })}>
        Zoom
      </Button>
    </span>
  ) : null;
}
