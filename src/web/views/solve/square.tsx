import { BoardView } from '../../board/board.tsx';
import { diagramOf } from '../../game/diagram.ts';
import { counted } from '../../game/words.ts';
import type { Schemas } from '../../service/client.ts';

const MAX_DRAWN_SIDE = 36;

export const SquareBoard = ({ size, cells }: Schemas['GridReading']) =>
  size > MAX_DRAWN_SIDE ? (
    <p class="empty">This square is too large to draw.</p>
  ) : (
    <BoardView
      name={`Grid ${size}×${size}`}
      diagram={diagramOf({ grid: { kind: 'magic', values: 'any', cells } })}
      scene={{ entries: {} }}
    />
  );

/** A square of numbers, whatever its values, with their sum. */
export const SquarePreview = ({ square, isStale }: { square: Schemas['GridReading']; isStale: boolean }) => (
  <section class={`preview ${isStale ? 'stale' : ''}`} aria-label="How it was read" tabIndex={-1}>
    <header class="heading">
      <h2>{`Grid ${square.size}×${square.size}`}</h2>
      <p class="muted" role="status">
        {`This is how the text reads, rules aside. It has ${counted(square.blanks, 'blank')}, and adds up to ${square.sum}.`}
      </p>
    </header>
    <SquareBoard {...square} />
  </section>
);
