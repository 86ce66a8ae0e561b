import { BoardView } from '../../board/board.tsx';
import { diagramOf } from '../../game/diagram.ts';
import { counted, nameOf } from '../../game/words.ts';
import { Button } from '../../parts/controls.tsx';
import { sourceOf } from '../../saved/format.ts';
import type { Schemas } from '../../service/client.ts';
import type { Choice } from '../../service/outcome.ts';
import { inPageTerms } from './cures.ts';

/** A choice is remembered by its puzzle, so it outlasts any edit that leaves that puzzle on offer. */
export const idOf = ({ result, square }: Choice): string =>
  JSON.stringify(result ? sourceOf(result.puzzle) : (square?.cells ?? null));

const isSquareGrid = ({ result }: Choice) =>
  result && 'grid' in result.puzzle && result.puzzle.grid.cells.length === result.puzzle.grid.cells[0]?.length;

interface Props {
  choices: Choice[];
  isStale: boolean;
  onChoose: (choice: Choice) => void;
  onSquare: () => void;
}

/** The puzzles that a text may mean, as boards to choose from. */
export const Question = ({ choices, isStale, onChoose, onSquare }: Props) => (
  <section class={`preview question ${isStale ? 'stale' : ''}`} aria-labelledby="question" tabIndex={-1}>
    <header class="heading">
      <h2 id="question">Which did you mean?</h2>
    </header>
    <ul>
      {choices.map((choice) => {
        const { message, result, square, problem } = choice;
        const diagram = result && diagramOf(result.puzzle);
        return (
          <li key={idOf(choice)} class="card">
            <div inert>
              {diagram && <BoardView diagram={diagram} scene={{ entries: {} }} />}
              {square && <SquareBoard {...square} />}
            </div>
            <Button look="quiet" disabled={isStale || problem !== undefined} onClick={() => onChoose(choice)}>
              {diagram && <strong>{nameOf(diagram)}</strong>}
              <span>{inPageTerms(`${message} ${problem?.detail ?? ''}`)}</span>
            </Button>
          </li>
        );
      })}
    </ul>
    {choices.some(isSquareGrid) && <Button onClick={onSquare}>Just read the square, and add it up</Button>}
  </section>
);

const MAX_DRAWN_SIDE = 36;

const SquareBoard = ({ size, cells }: Schemas['GridReading']) =>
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
