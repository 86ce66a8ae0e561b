import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { diagramOf } from '../../game/diagram.ts';
import type { Lesson } from '../../game/lesson.ts';
import { useWork } from '../../parts/work.tsx';
import type { PlayerEntries } from '../../saved/format.ts';
import { withLongTimeout } from '../../service/client.ts';
import { possibleIn, type SearchResult, type Survey, solve, survey } from '../../service/solving.ts';
import { explain } from '../../service/teaching.ts';
import type { Shared } from '../play/share.tsx';

const MAX_SOLUTIONS = 50;

interface Shown {
  lesson?: Lesson;
  /** Which solution. */
  page?: number;
  shared?: Shared;
}

/** All that is found out about a puzzle after the quick search, and which of it is on show. */
export function useFindings(first?: SearchResult) {
  const key = JSON.stringify(first?.puzzle);
  const diagram = useMemo(() => first && diagramOf(first.puzzle), [key]);
  const [work, surveying, narrowing] = [useWork(), useWork(), useWork()];
  const [searched, setSearched] = useState<SearchResult>();
  const [surveyed, setSurveyed] = useState<Survey>();
  const [shown, show] = useState<Shown>({});
  const [wantsPossible, setWantsPossible] = useState(false);
  const [possible, setPossible] = useState<PlayerEntries>();
  const result = searched ?? first;

  useLayoutEffect(() => {
    work.cancel();
    surveying.cancel();
    setSearched(undefined);
    setSurveyed(undefined);
    show({});
    if (first && first.count > 0) surveying.start('Rating', (signal) => survey(first.puzzle, signal), setSurveyed);
  }, [key]);
  useLayoutEffect(() => {
    narrowing.cancel();
    setPossible(undefined);
    const grid = first && 'grid' in first.puzzle && first.puzzle.grid;
    if (!wantsPossible || !grid || grid.values === 'any') return;
    narrowing.start('Trying each value', (signal) => possibleIn(grid, signal), setPossible);
  }, [key, wantsPossible]);

  function showSolutions() {
    if (!first || result?.status === 'complete') return show({ page: 0 });
    work.start(
      'Solving',
      (signal) => withLongTimeout((timeoutMs) => solve(first.puzzle, { limit: MAX_SOLUTIONS, timeoutMs }, signal)),
      (found) => {
        setSearched(found);
        show({ page: 0 });
      },
    );
  }
  const askExplanation = () =>
    diagram &&
    work.start(
      'Explaining',
      (signal) => explain(diagram, signal),
      (lesson) => show({ lesson }),
    );
  const isFuller = surveyed && result && result.status !== 'complete' && surveyed.count >= result.count;

  return {
    ...shown,
    diagram,
    result,
    tally: isFuller ? surveyed : result,
    isUndecided: !searched && !isFuller && result?.status === 'timeout',
    grade: surveyed,
    isSurveying: surveying.isBusy,
    solution: shown.page === undefined ? undefined : result?.solutions[shown.page],
    possible,
    wantsPossible,
    setWantsPossible,
    work,
    narrowing,
    show,
    showSolutions,
    askExplanation,
  };
}
export type Findings = ReturnType<typeof useFindings>;
