import { BoardView } from '../../board/board.tsx';
import { diagramOf } from '../../game/diagram.ts';
import { counted } from '../../game/words.ts';
import { Button, Note } from '../../parts/controls.tsx';
import type { Schemas } from '../../service/client.ts';
import type { DraftOutcome } from '../../service/outcome.ts';
import { pastedFields } from '../../service/pasted.ts';
import type { Remark } from './editor.tsx';

/** The service's own advice is about routes. */
const SEVERAL = 'This text holds several puzzles. Keep one of them.';
/** Whether a message offers one of the rules as its cure. */
const NAMES_A_RULE =
  /\b(option|format|symbols|boxRows|[a-z]+Zeros?|distinct|caseSensitive|layout)\b|\bin (blank|hole|values)\b/;

export function remarksOf({ draft, reading, problem }: DraftOutcome): Remark[] {
  // In JSON, a line is counted within its field.
  if (pastedFields(draft.text)) return [];
  if (problem?.line) return [{ tone: 'bad', line: problem.line, column: problem.column }];
  const warned = (reading?.warnings ?? []).flatMap(({ line }): Remark[] => (line ? [{ tone: 'warning', line }] : []));
  return [...warned, ...(reading?.ignoredLines ?? []).map((line): Remark => ({ tone: 'skipped', line }))];
}

function isGuess({ draft, reading }: DraftOutcome): boolean {
  if (draft.kind !== 'auto' || !reading || !('grid' in reading.puzzle)) return false;
  return reading.puzzle.grid.kind !== 'sudoku' && reading.count !== 1 && !pastedFields(draft.text)?.kind;
}

interface Props {
  outcome: DraftOutcome;
  onPlace: (line: number, column?: number) => void;
  onRules: () => void;
}

export function OutcomeNotes({ outcome, onPlace, onRules }: Props) {
  const { draft, problem, reading } = outcome;
  const canPoint = !pastedFields(draft.text);
  const skipped = reading?.ignoredLines ?? [];
  const note = (tone: 'bad' | 'warning', message: string, line?: number, column?: number) => (
    <Note key={message} tone={tone}>
      <p>{message}</p>
      {line && (
        <Button disabled={!canPoint} onClick={() => onPlace(line, column)}>
          {column ? `Line ${line}, column ${column}` : `Line ${line}`}
        </Button>
      )}
      {NAMES_A_RULE.test(message) && <Button onClick={onRules}>Show the rules</Button>}
    </Note>
  );
  return (
    <>
      {problem &&
        note('bad', problem.code === 'multiple_puzzles' ? SEVERAL : problem.detail, problem.line, problem.column)}
      {reading?.warnings?.map(({ message, line }) => note('warning', message, line))}
      {isGuess(outcome) && <Note tone="warning">The kind is a guess. If it is wrong, choose it below.</Note>}
      {skipped.length > 0 && (
        <Note>{skipped.length === 1 ? `Line ${skipped[0]} was` : `${skipped.length} lines were`} skipped.</Note>
      )}
    </>
  );
}

/** A square of numbers that is no kind of puzzle. */
export function BareGrid({ size, cells, blanks, sum }: Schemas['GridReading']) {
  const name = `Grid ${size}×${size}`;
  return (
    <section class="preview" aria-label="How it was read">
      <header class="heading">
        <h2>{name}</h2>
        <p class="muted">{`This is how the text reads, rules aside. It has ${counted(blanks, 'blank')}, and adds up to ${sum}.`}</p>
      </header>
      <BoardView
        name={name}
        diagram={diagramOf({ grid: { kind: 'magic', values: 'any', cells } })}
        scene={{ entries: {} }}
      />
    </section>
  );
}
