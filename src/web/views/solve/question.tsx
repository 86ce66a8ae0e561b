import { BoardView } from '../../board/board.tsx';
import { diagramOf } from '../../game/diagram.ts';
import { nameOf } from '../../game/words.ts';
import { Button } from '../../parts/controls.tsx';
import { sourceOf } from '../../saved/format.ts';
import type { Choice } from '../../service/outcome.ts';
import { inPageTerms } from './cures.ts';
import { SquareBoard } from './square.tsx';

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
