import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BoardView } from '../../board/board.tsx';
import { Zoom } from '../../board/zoom.tsx';
import { diagramOf } from '../../game/diagram.ts';
import { afterSteps, type KeyedValue, type Lesson, removalsUpTo, sceneAt } from '../../game/lesson.ts';
import { clearAll, markAll, play, progressOf, toggleMark, valuesOnly } from '../../game/moves.ts';
import { nameOf, rulesOf } from '../../game/words.ts';
import { Button, Note } from '../../parts/controls.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { isForButton, isForField, useListener } from '../../parts/use-listener.ts';
import { useWork, WorkNote } from '../../parts/work.tsx';
import type { Game } from '../../saved/format.ts';
import { type Advice, advise, explain } from '../../service/teaching.ts';
import { Keypad } from './keypad.tsx';
import { CommonTools, press, Shortcuts } from './keys.tsx';
import { type Shared, ShareNote, share } from './share.tsx';
import { usePen } from './use-pen.ts';

/** What was last asked for. The next move puts it away. */
interface Shown {
  lesson?: Lesson;
  advice?: Advice;
  remark?: string;
  shared?: Shared;
}

/** A full board is judged unasked, but its mistakes are shown only on request. */
const NOT_QUITE: Advice = { wrong: [], trouble: 'Not quite. Check shows what is wrong.' };

interface Props {
  /** A closed view draws nothing, but keeps what it showed. */
  isOpen: boolean;
  game: Game;
  onChange: (game: Game) => void;
  onNew: () => void;
}

export function PlayView({ isOpen, game, onChange, onNew }: Props) {
  // A game's puzzle never changes, and each game has a view of its own.
  const diagram = useMemo(() => diagramOf(game.puzzle), []);
  const { entries } = game;
  const work = useWork();
  const [{ lesson, advice, remark, shared }, show] = useState<Shown>({});
  const step = lesson?.ending ? undefined : lesson?.steps[lesson.index];
  const pen = usePen(diagram, game, (next) => next === game || onChange(next), step?.placed);
  // A hint draws the eye away from the cell that was selected, so the selection follows it.
  useLayoutEffect(() => {
    if (step) pen.select(diagram.spots.find(({ key }) => key === step.placed[0]?.key));
  }, [step]);
  const { filled, total } = progressOf(diagram, entries);
  const isFull = filled === total;
  const isExplaining = lesson?.ending !== undefined;
  const judging = useRef<number>(undefined);

  function ask(
    doing: string,
    ifRight: (advice: Advice) => Shown,
    ifWrong = (advice: Advice) => advice,
    sent = entries,
  ) {
    // Or the verdict on a full board would replace what was asked for.
    clearTimeout(judging.current);
    work.start(
      doing,
      (signal) => advise(diagram, sent, signal),
      (advice) => {
        if (!advice.trouble && isFull) onChange({ ...game, solved: true });
        if (advice.trouble) show({ advice: ifWrong(advice) });
        else show(isFull ? {} : ifRight(advice));
      },
    );
  }
  const check = () => ask('Checking', () => ({ remark: `No mistakes so far. ${total - filled} to go.` }));
  const judge = () =>
    ask(
      'Checking',
      () => ({}),
      (advice) => (advice.wrong.length > 0 ? NOT_QUITE : advice),
    );
  const hintOf = ({ hint }: Advice) => (typeof hint === 'object' ? { lesson: hint } : { remark: hint });
  const askHint = (sent = entries) => ask('Looking for a hint', hintOf, undefined, sent);
  const askExplanation = () =>
    work.start(
      'Explaining',
      (signal) => explain(diagram, signal),
      (lesson) => show({ lesson }),
    );
  const accept = () => pen.change(play(game, afterSteps(diagram, entries, lesson?.steps ?? [])));

  const removals = lesson && !isExplaining ? removalsUpTo(lesson, entries) : {};
  const withRemovals = play(game, removals);
  const restoreMarks = (missing: KeyedValue[]) => {
    const marked = missing.map(({ key, value }) => toggleMark(entries, { key }, value));
    pen.change(play(game, Object.assign({}, ...marked)));
  };

  // The move may have been made in another tab.
  useLayoutEffect(() => {
    work.cancel();
    show({});
    // The last number may have more digits to come.
    if (isFull && !game.solved) judging.current = setTimeout(judge, pen.isTyping ? 1200 : 0);
    return () => clearTimeout(judging.current);
  }, [entries]);
  const view = useRef<HTMLDivElement>(null);
  useEffect(() => {
    view.current?.querySelector('.note:not(.busy)')?.scrollIntoView({ block: 'nearest' });
  }, [advice, remark, shared, game.solved, work.notice?.tone]);
  /** A button that kept the focus would take the next Space or Enter, which is meant for the board. */
  const focusBoard = () =>
    (view.current?.querySelector<HTMLElement>('.selected') ?? view.current?.closest('main'))?.focus({
      preventScroll: true,
    });
  useListener('pointerup', ({ pointerType, target }) => {
    if (pointerType === 'mouse' && target instanceof Element && target.closest('.play button')) focusBoard();
  });
  useListener('keydown', (event) => {
    if (!isOpen || isExplaining || isForField(event) || !press(event, diagram, pen, askHint)) return;
    event.preventDefault();
    if (isForButton(event)) focusBoard();
  });

  if (!isOpen) return null;
  return (
    <div class={`play ${game.solved && !lesson ? 'solved' : ''}`} ref={view}>
      <header class="heading">
        <h1>{nameOf(diagram)}</h1>
        {game.label && <span class="badge">{game.label}</span>}
        <Zoom diagram={diagram} />
        <p class="muted">{rulesOf(diagram)}</p>
      </header>
      <BoardView
        diagram={diagram}
        scene={lesson ? sceneAt(diagram, lesson) : { entries, wrong: advice?.wrong }}
        selected={isExplaining ? undefined : pen.selected}
        typing={pen.typing}
        onSelect={isExplaining ? undefined : pen.select}
      />
      <div class="panel">
        {!isExplaining && (
          <div class="pad">
            <Keypad diagram={diagram} entries={entries} pen={pen} />
            <div class="tools">
              <CommonTools history={pen.history} onErase={pen.erase} />
              <Button look="tool" icon="pencil" pressed={pen.isPencil} onClick={pen.togglePencil}>
                Pencil
              </Button>
              <Button look="tool" icon="check" onClick={check}>
                Check
              </Button>
              <Button look="tool" icon="hint" onClick={askHint}>
                Hint
              </Button>
            </div>
          </div>
        )}
        <WorkNote work={work} />
        <div role="status" class="live">
          {game.solved && !lesson && (
            <Note tone="good">
              <p>
                <strong>Solved.</strong> Well done!
              </p>
              <Button onClick={onNew}>Another puzzle</Button>
            </Note>
          )}
          {advice?.trouble && (
            <Note tone="bad">
              <p>{advice.trouble}</p>
              {advice.missing && (
                <>
                  <Button onClick={() => restoreMarks(advice.missing ?? [])}>Add what is missing</Button>
                  <Button onClick={() => askHint(valuesOnly(entries))}>Hint without my marks</Button>
                </>
              )}
            </Note>
          )}
          {remark && <Note>{remark}</Note>}
          {shared && <ShareNote {...shared} />}
          {lesson && !isExplaining && (
            <span class="unseen">{`Hint: ${lesson.steps[0]?.title}. ${lesson.steps[0]?.text}`}</span>
          )}
        </div>
        {lesson && (
          <Stepper
            diagram={diagram}
            lesson={lesson}
            onChange={(lesson) => show({ lesson })}
            onAccept={step?.placed.length ? accept : undefined}
            onRubOut={withRemovals === game ? undefined : () => pen.change(withRemovals)}
          />
        )}
        {!isExplaining && (
          <>
            <div class="actions">
              <Button icon="steps" onClick={askExplanation}>
                Explain
              </Button>
              <Button icon="link" onClick={async () => show({ shared: await share(game) })}>
                Share
              </Button>
              {diagram.kind === 'sudoku' && (
                <Button onClick={() => pen.change(play(game, markAll(diagram, entries)))}>Mark all</Button>
              )}
              <Button onClick={() => pen.change(play(game, clearAll(entries)))}>Restart</Button>
            </div>
            <Shortcuts />
          </>
        )}
      </div>
    </div>
  );
}
