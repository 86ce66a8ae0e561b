import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { BoardView, isDrawable } from '../../board/board.tsx';
import { Zoom } from '../../board/zoom.tsx';
import { BoardEditor } from '../../editor/board-editor.tsx';
import type { Setting } from '../../editor/use-setting.ts';
import { type Diagram, isBlank } from '../../game/diagram.ts';
import { sceneAt } from '../../game/lesson.ts';
import { describeCount, describeGrade, nameOf, rulesOf } from '../../game/words.ts';
import { Button, Tick } from '../../parts/controls.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { WorkNote } from '../../parts/work.tsx';
import type { SavedPuzzle } from '../../saved/format.ts';
import { keysIn } from '../../service/teaching.ts';
import { ShareNote, share } from '../play/share.tsx';
import type { Findings } from './use-findings.ts';

function Verdict({ findings, otherwise }: { findings: Findings; otherwise: string }) {
  const { tally, isUndecided, grade, isSurveying } = findings;
  const count = tally?.status === 'complete' ? tally.count : undefined;
  return (
    <p role="status" class="verdict" aria-busy={isSurveying}>
      <span class={`badge ${!tally ? '' : count === 0 ? 'bad' : count === 1 ? 'good' : 'warning'}`}>
        {!tally ? otherwise : isUndecided ? 'Needs a longer search' : describeCount(tally)}
      </span>
      {grade?.difficulty && <span class="muted">{describeGrade(grade)}</span>}
    </p>
  );
}

function Pager({ findings: { page, result, show } }: { findings: Findings }) {
  const total = result?.solutions.length ?? 0;
  return page === undefined || total < 2 ? null : (
    <div class="pager">
      <Button icon="back" label="Previous solution" disabled={page === 0} onClick={() => show({ page: page - 1 })} />
      <span role="status">{`Solution ${page + 1} of ${total}`}</span>
      <Button
        icon="next"
        label="Next solution"
        disabled={page + 1 === total}
        onClick={() => show({ page: page + 1 })}
      />
    </div>
  );
}

interface Props {
  diagram: Diagram;
  setting: Setting;
  findings: Findings;
  /** The text has changed since it was read. */
  isStale: boolean;
  onPlay: (puzzle: SavedPuzzle) => void;
  /** Notes, which stand under the tools so that the board does not move when one comes. */
  children: ComponentChildren;
}

/** A puzzle on its board: to be set, or else with a solution or an explanation. */
export function PuzzlePanel({ diagram, setting, findings, isStale, onPlay, children }: Props) {
  const { sketch, puzzle } = setting;
  const { result, lesson, solution, shared, show } = findings;
  const isSetting = sketch && puzzle && !lesson && !solution;
  const isReady = result !== undefined && !isStale;
  const isSolvable = isReady && !(result.status === 'complete' && result.count === 0);
  const wrong = keysIn(result?.conflicts);
  const letters = Object.entries(diagram.kind === 'cryptarithm' ? (solution ?? {}) : {}).filter(
    ([key]) => !isBlank(key),
  );
  const news = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shared) news.current?.scrollIntoView({ block: 'center' });
  }, [shared]);
  const told = findings.diagram ?? diagram;

  return (
    <section
      class={`preview ${isStale ? 'stale' : ''} ${isSetting ? 'setting' : ''}`}
      aria-label="The board"
      tabIndex={-1}
    >
      <header class="heading">
        <h2>{nameOf(diagram)}</h2>
        <Zoom diagram={diagram} />
        <Verdict
          findings={findings}
          otherwise={setting.text.trim() ? (isStale ? 'Not read yet' : 'Unfinished') : 'Empty'}
        />
      </header>
      {isSetting ? (
        <BoardEditor
          setting={setting}
          sketch={sketch}
          puzzle={puzzle}
          scene={{ entries: (!isStale && findings.possible) || {}, wrong: isStale ? [] : wrong }}
        />
      ) : (
        <BoardView diagram={told} scene={lesson ? sceneAt(told, lesson) : { entries: solution ?? {}, wrong }} />
      )}
      {letters.length > 0 && (
        <p class="mapping">{letters.map(([key, { value }]) => `${key}\u00a0=\u00a0${value}`).join(', ')}</p>
      )}
      <Pager findings={findings} />
      {lesson && <Stepper diagram={told} lesson={lesson} onChange={(lesson) => show({ lesson })} />}
      <div class="findings">
        {children}
        <div class="actions">
          <Button
            look="primary"
            icon="check"
            disabled={!isSolvable}
            onClick={solution ? () => show({}) : findings.showSolutions}
          >
            {solution ? 'Hide' : 'Solve'}
          </Button>
          <Button icon="steps" disabled={!isReady} onClick={findings.askExplanation}>
            Explain
          </Button>
          <Button icon="play" disabled={!isSolvable || !isDrawable(told)} onClick={() => onPlay(told.puzzle)}>
            Play it
          </Button>
          <Button icon="link" disabled={!isReady} onClick={async () => show({ shared: await share(told) })}>
            Share
          </Button>
        </div>
        <WorkNote work={findings.work} />
        <div role="status" class="live" ref={news}>
          {shared && <ShareNote {...shared} />}
        </div>
        {isSetting && told.values && (
          <Tick
            label="Show what each cell can be"
            value={findings.wantsPossible}
            onChange={findings.setWantsPossible}
          />
        )}
        <WorkNote work={findings.narrowing} onCancel={() => findings.setWantsPossible(false)} />
        {result?.reason && <p class="reason">{result.reason}</p>}
        <p class="muted">{rulesOf(told)}</p>
      </div>
    </section>
  );
}
