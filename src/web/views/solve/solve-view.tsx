import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Bin } from '../../parts/bin.tsx';
import { Button, Note } from '../../parts/controls.tsx';
import { useWork, WorkNote } from '../../parts/work.tsx';
import type { Draft, SavedPuzzle } from '../../saved/format.ts';
import type { Drafts } from '../../saved/use-drafts.ts';
import { type DraftOutcome, outcomeOf } from '../../service/outcome.ts';
import { pastedFields } from '../../service/reading.ts';
import { inPageTerms } from './cures.ts';
import { Editor, spanOf } from './editor.tsx';
import { EXAMPLES } from './examples.ts';
import { OutcomeNotes, remarksOf } from './notes.tsx';
import { Preview } from './preview.tsx';
import { idOf, Question } from './question.tsx';
import { KindField, RuleFields } from './rule-fields.tsx';
import { SquarePreview } from './square.tsx';

const PAUSE_MS = 200;

interface Props {
  drafts: Drafts;
  onFile: (file: File) => void;
  onPlay: (puzzle: SavedPuzzle) => void;
  onToday: () => void;
}

export function SolveView({ drafts, onFile, onPlay, onToday }: Props) {
  const { draft, earlier, edit, replace } = drafts;
  const [latest] = earlier;
  const work = useWork();
  const [last, setLast] = useState<{ request: string; outcome: DraftOutcome }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const rules = useRef<HTMLDetailsElement>(null);
  const hasChosen = useRef(false);
  const isEmpty = draft.text.trim() === '';
  // A choice among the readings needs no new request.
  const request = JSON.stringify({ ...draft, choice: undefined });
  const isStale = last?.request !== request;
  const choices = last?.outcome.choices;
  const chosen = choices?.find((choice) => idOf(choice) === draft.choice);
  const outcome: DraftOutcome | undefined = chosen ?? last?.outcome;
  // In JSON, a line is counted within its field.
  const canPoint = !isStale && !pastedFields(draft.text);

  const readNow = () =>
    work.start(
      'Reading',
      (signal) => outcomeOf(draft, signal),
      (outcome) => setLast({ request, outcome }),
    );
  useEffect(() => {
    work.cancel();
    if (isEmpty) return setLast(undefined);
    const timer = setTimeout(readNow, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [request]);
  useLayoutEffect(() => {
    const preview = document.querySelector<HTMLElement>('.preview');
    // The button that made or undid a choice is gone.
    if (hasChosen.current) preview?.focus({ preventScroll: true });
    // On a phone, the examples are below what they change.
    if (hasChosen.current || document.activeElement?.closest('.examples'))
      preview?.scrollIntoView({ block: 'nearest' });
    hasChosen.current = false;
  }, [outcome]);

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

  return (
    <div class="solve">
      <div class="panel">
        <header class="heading">
          <h1>Bring any puzzle</h1>
          <p class="muted">Sudoku of every sort, Numbrix, Hidato, magic squares and cryptarithms, written any way.</p>
        </header>
        <Editor
          text={draft.text}
          remarks={outcome && canPoint ? remarksOf(outcome) : []}
          field={field}
          onChange={(text) => edit({ ...draft, text })}
          onOverwrite={drafts.keep}
        />
        <WorkNote work={work} />
        <div id="reading" role="status" class="live">
          {outcome && <OutcomeNotes outcome={outcome} onPlace={canPoint ? goTo : undefined} onRules={showRules} />}
          {chosen && (
            <Note>
              <p>You chose this reading. {inPageTerms(chosen.message)}</p>
              <Button onClick={() => choose({ choice: undefined })}>Choose again</Button>
            </Note>
          )}
        </div>
        <div class="toolbar">
          <KindField draft={draft} onChange={edit} />
          {latest && (
            <Button icon="undo" onClick={() => replace(latest)}>
              Back to my text
            </Button>
          )}
          <Button onClick={() => picker.current?.click()}>Open a file</Button>
          <input
            type="file"
            hidden
            ref={picker}
            onChange={({ currentTarget }) => {
              if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
              currentTarget.value = '';
            }}
          />
        </div>
        <RuleFields details={rules} draft={draft} onChange={edit} />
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
      {outcome?.choices && (
        <Question
          choices={outcome.choices}
          isStale={isStale}
          onChoose={(choice) => choose({ choice: idOf(choice) })}
          onSquare={() => choose({ squareOnly: true })}
        />
      )}
      {outcome?.square && <SquarePreview square={outcome.square} isStale={isStale} />}
      {outcome?.result && (
        <Preview key={JSON.stringify(outcome.result.puzzle)} first={outcome.result} isStale={isStale} onPlay={onPlay} />
      )}
      {!(outcome?.choices ?? outcome?.square ?? outcome?.result) && (
        <div class="preview empty">
          <svg viewBox="0 0 9 9" aria-hidden="true">
            <path d="M0 0h9v9H0zM3 0v9M6 0v9M0 3h9M0 6h9" />
          </svg>
          <p class="muted">
            {outcome ? 'The puzzle will appear here once it can be read.' : 'The puzzle appears here as you type.'}
          </p>
          {isEmpty && (
            <Button icon="calendar" onClick={onToday}>
              Play today’s puzzle
            </Button>
          )}
        </div>
      )}
      <section class="examples" aria-labelledby="examples">
        <h2 id="examples">Or start from an example</h2>
        {EXAMPLES.map(({ name, draft: example }) => (
          <Button key={name} look="chip" pressed={example.text === draft.text} onClick={() => replace(example)}>
            {name}
          </Button>
        ))}
      </section>
    </div>
  );
}
