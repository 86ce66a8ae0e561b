import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { headedKind } from '../../editor/text.ts';
import { useSetting } from '../../editor/use-setting.ts';
import { diagramOf } from '../../game/diagram.ts';
import { Bin, Button, Note } from '../../parts/controls.tsx';
import { FileButton } from '../../parts/files.tsx';
import { useWork, WorkNote } from '../../parts/work.tsx';
import type { Draft, SavedPuzzle } from '../../saved/format.ts';
import type { Drafts } from '../../saved/use-drafts.ts';
import { type DraftOutcome, outcomeOf } from '../../service/outcome.ts';
import { pastedFields } from '../../service/reading.ts';
import { inPageTerms } from './cures.ts';
import { draftOf, EXAMPLES } from './examples.ts';
import { OutcomeNotes, remarksOf } from './notes.tsx';
import { Options, ShapeFields } from './options.tsx';
import { PuzzlePanel } from './puzzle-panel.tsx';
import { PuzzleText, spanOf } from './puzzle-text.tsx';
import { idOf, Question, SquarePreview } from './readings.tsx';
import { useFindings } from './use-findings.ts';

const PAUSE_MS = 200;

interface Props {
  /** It stays mounted behind the other views, so that nothing in hand is lost by a look at one. */
  isOpen: boolean;
  drafts: Drafts;
  /** Shown beside the board, as a picture to set the puzzle from. */
  beside?: ComponentChildren;
  onFile: (file: File) => void;
  onPlay: (puzzle: SavedPuzzle) => void;
  onToday: () => void;
}

export function SolveView({ isOpen, drafts, beside, onFile, onPlay, onToday }: Props) {
  const { draft, earlier, edit, replace } = drafts;
  const [latest] = earlier;
  const work = useWork();
  const [last, setLast] = useState<{ request: string; outcome: DraftOutcome }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const rules = useRef<HTMLDetailsElement>(null);
  const hasChosen = useRef(false);
  const isEmpty = draft.text.trim() === '';
  // A choice among the readings needs no new request.
  const request = JSON.stringify({ ...draft, choice: undefined, doubtful: undefined, picture: undefined });
  const isStale = last?.request !== request;
  const choices = last?.outcome.choices;
  const chosen = choices?.find((choice) => idOf(choice) === draft.choice);
  const outcome: DraftOutcome | undefined = chosen ?? last?.outcome;
  // In JSON, a line is counted within its field.
  const canPoint = !isStale && !pastedFields(draft.text);
  const setting = useSetting(drafts, outcome, isStale, isOpen);
  const findings = useFindings(outcome?.result);

  function readNow() {
    const kind = draft.kind === 'auto' ? (headedKind(draft.text) ?? 'auto') : draft.kind;
    work.start(
      'Reading',
      (signal) => outcomeOf({ ...draft, kind }, signal),
      (outcome) => setLast({ request, outcome }),
    );
  }
  useLayoutEffect(() => {
    work.cancel();
    if (isEmpty) return setLast(undefined);
    if (!isOpen || !isStale) return;
    const timer = setTimeout(readNow, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [request, isOpen]);
  useLayoutEffect(() => {
    const preview = document.querySelector<HTMLElement>('.preview');
    // The button that made or undid a choice is gone.
    if (hasChosen.current) preview?.focus({ preventScroll: true });
    // On a phone, the examples are below what they change.
    if (hasChosen.current || document.activeElement?.closest('.examples'))
      preview?.scrollIntoView({ block: 'nearest' });
    hasChosen.current = false;
  }, [outcome]);
  if (!isOpen) return null;

  const choose = (changes: Pick<Draft, 'choice' | 'squareOnly'>) => {
    hasChosen.current = true;
    edit({ ...draft, ...changes });
  };
  const goTo = (line: number, column?: number) => {
    field.current?.focus();
    field.current?.setSelectionRange(...spanOf(draft.text, { line, column }));
  };
  const showRules = () => {
    rules.current?.setAttribute('open', '');
    rules.current?.querySelector('summary')?.focus();
    rules.current?.scrollIntoView({ block: 'nearest' });
  };
  const stopReading = () => {
    work.cancel();
    setLast(undefined);
    const text = 'This text has not been read yet, so it cannot be solved or played.';
    work.tell({ tone: 'warning', text, offer: { name: 'Read it', act: readNow } });
  };

  const diagram = setting.puzzle ? diagramOf(setting.puzzle) : findings.diagram;
  const messages = [outcome?.problem?.detail, ...(outcome?.result?.warnings ?? []).map(({ message }) => message)];
  const notes = (
    <>
      <WorkNote work={work} onCancel={stopReading} />
      <div id="reading" role="status" class="live" aria-busy={isStale && !isEmpty && !work.notice?.tone}>
        {setting.misfits.length > 0 ? (
          <Note>{`Each region needs ${diagram?.rows} cells. The shaded ones are not in such a region yet.`}</Note>
        ) : (
          outcome && <OutcomeNotes outcome={outcome} onPlace={canPoint ? goTo : undefined} onRules={showRules} />
        )}
        {chosen && (
          <Note>
            <p>You chose this reading. {inPageTerms(chosen.message)}</p>
            <Button onClick={() => choose({ choice: undefined })}>Choose again</Button>
          </Note>
        )}
      </div>
    </>
  );
  const areNotesByBoard = setting.isBoardText && diagram;

  return (
    <div class="solve">
      <div class="panel">
        <header class="heading">
          <h1>Bring any puzzle</h1>
          <p class="muted">Sudoku of every sort, Numbrix, Hidato, magic squares and cryptarithms.</p>
        </header>
        <PuzzleText
          text={draft.text}
          remarks={outcome && canPoint ? remarksOf(outcome) : []}
          field={field}
          onChange={(text) => edit({ ...draft, text, doubtful: headedKind(text) && draft.doubtful }, field)}
          onOverwrite={drafts.keep}
        />
        {!areNotesByBoard && notes}
        <ShapeFields draft={draft} setting={setting} onChange={edit} />
        <Options
          details={rules}
          draft={draft}
          setting={setting}
          detected={isEmpty ? undefined : (findings.diagram ?? diagram)?.kind}
          said={inPageTerms(messages.join(' '))}
          onChange={edit}
        />
        {beside}
      </div>
      {diagram ? (
        <PuzzlePanel diagram={diagram} setting={setting} findings={findings} isStale={isStale} onPlay={onPlay}>
          {areNotesByBoard && notes}
        </PuzzlePanel>
      ) : outcome?.choices ? (
        <Question
          choices={outcome.choices}
          isStale={isStale}
          onChoose={(choice) => choose({ choice: idOf(choice) })}
          onSquare={() => choose({ squareOnly: true })}
        />
      ) : outcome?.square ? (
        <SquarePreview square={outcome.square} isStale={isStale} />
      ) : (
        <p class="preview empty muted">The puzzle will appear here once it can be read.</p>
      )}
      <div class="sources">
        <div class="actions">
          <FileButton onFile={onFile}>Open a file</FileButton>
          {isEmpty ? (
            <Button icon="calendar" onClick={onToday}>
              Play today’s puzzle
            </Button>
          ) : (
            <Button onClick={() => replace(draftOf(''))}>Start afresh</Button>
          )}
          {latest && (
            <Button icon="undo" onClick={() => replace(latest)}>
              Back to my text
            </Button>
          )}
        </div>
        <section class="examples" aria-labelledby="examples">
          <h2 id="examples">Or start from an example</h2>
          {EXAMPLES.map(({ name, draft: example }) => (
            <Button key={name} look="chip" pressed={example.text === draft.text} onClick={() => replace(example)}>
              {name}
            </Button>
          ))}
        </section>
        <Bin
          name="Earlier texts"
          items={earlier.map((each, index) => (
            <li key={index}>
              <Button onClick={() => replace(each)}>{each.text.trim().slice(0, 200)}</Button>
            </li>
          ))}
          onEmpty={drafts.deleteEarlier}
        />
      </div>
    </div>
  );
}
