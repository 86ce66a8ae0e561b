import { useMemo, useState } from 'preact/hooks';
import { BoardView, isDrawable } from '../../board/board.tsx';
import { diagramOf, isBlank } from '../../game/diagram.ts';
import { sceneAt } from '../../game/lesson.ts';
import { describeCount, nameOf, rulesOf } from '../../game/words.ts';
import { Button } from '../../parts/controls.tsx';
import { Stepper, type Walkthrough } from '../../parts/stepper.tsx';
import { useWork, WorkNote } from '../../parts/work.tsx';
import type { SavedPuzzle } from '../../saved/format.ts';
import { withLongTimeout } from '../../service/client.ts';
import { type SearchResult, solve } from '../../service/solving.ts';
import { explain, keysIn } from '../../service/teaching.ts';

const MAX_SOLUTIONS = 50;

interface Props {
  /** What the quick search found. */
  first: SearchResult;
  /** The text has changed since it was read. */
  isStale: boolean;
  onPlay: (puzzle: SavedPuzzle) => void;
}

/** A puzzle as it was read, and then its solutions or its explanation. */
export function Preview({ first, isStale, onPlay }: Props) {
  const { puzzle } = first;
  const diagram = useMemo(() => diagramOf(puzzle), [puzzle]);
  const work = useWork();
  const [searched, setSearched] = useState<SearchResult>();
  const [{ walk, page }, show] = useState<{ walk?: Walkthrough; page?: number }>({});
  const result = searched ?? first;
  const solution = page === undefined ? undefined : result.solutions[page];

  function showSolutions() {
    if (result.status === 'complete') return show({ page: 0 });
    work.start(
      'Solving',
      (signal) => withLongTimeout((timeoutMs) => solve(puzzle, { limit: MAX_SOLUTIONS, timeoutMs }, signal)),
      (found) => {
        setSearched(found);
        show({ page: 0 });
      },
    );
  }
  const askExplanation = () =>
    work.start(
      'Explaining',
      (signal) => explain(diagram, signal),
      (lesson) => show({ walk: { lesson, index: 0 } }),
    );
  const isUndecided = !searched && result.status === 'timeout';
  const isUnsolvable = result.status === 'complete' && result.count === 0;
  const tone = isUnsolvable ? 'bad' : result.status === 'complete' && result.count === 1 ? 'good' : 'warning';
  const letters = Object.entries(diagram.kind === 'cryptarithm' ? (solution ?? {}) : {}).filter(
    ([key]) => !isBlank(key),
  );

  return (
    <section class={`preview ${isStale ? 'stale' : ''}`} aria-label="How it was read" tabIndex={-1}>
      <header class="heading">
        <h2>{nameOf(diagram)}</h2>
        <span role="status" class={`badge ${tone}`}>
          {isUndecided ? 'Needs a longer search' : describeCount(result)}
        </span>
        <p class="muted">{result.reason ?? rulesOf(diagram)}</p>
      </header>
      <BoardView
        diagram={diagram}
        scene={
          walk
            ? sceneAt(diagram, walk.lesson, walk.index)
            : { entries: solution ?? {}, wrong: keysIn(result.conflicts) }
        }
      />
      {letters.length > 0 && (
        <p class="mapping">{letters.map(([key, { value }]) => `${key}\u00a0=\u00a0${value}`).join(', ')}</p>
      )}
      {page !== undefined && result.solutions.length > 1 && (
        <div class="pager">
          <Button
            icon="back"
            label="Previous solution"
            disabled={page === 0}
            onClick={() => show({ page: page - 1 })}
          />
          <span role="status">{`Solution ${page + 1} of ${result.solutions.length}`}</span>
          <Button
            icon="next"
            label="Next solution"
            disabled={page + 1 === result.solutions.length}
            onClick={() => show({ page: page + 1 })}
          />
        </div>
      )}
      <WorkNote work={work} />
      {walk && <Stepper diagram={diagram} walk={walk} onChange={(walk) => show({ walk })} />}
      <div class="actions">
        <Button
          look="primary"
          icon="check"
          disabled={isStale || isUnsolvable}
          onClick={solution ? () => show({}) : showSolutions}
        >
          {solution ? 'Hide' : 'Solve'}
        </Button>
        <Button icon="steps" disabled={isStale} onClick={askExplanation}>
          Explain
        </Button>
        <Button icon="play" disabled={isStale || isUnsolvable || !isDrawable(diagram)} onClick={() => onPlay(puzzle)}>
          Play it
        </Button>
      </div>
    </section>
  );
}
