import { Button, Note } from '../../parts/controls.tsx';
import type { DraftOutcome } from '../../service/outcome.ts';
import { inPageTerms, namesRule } from './cures.ts';
import type { Remark } from './puzzle-text.tsx';

export function remarksOf({ result, square, problem, choices }: DraftOutcome): Remark[] {
  if (problem?.line) return [{ tone: choices ? 'warning' : 'bad', line: problem.line, column: problem.column }];
  const { warnings = [], ignoredLines = [] } = result ?? square ?? {};
  const warned = warnings.flatMap(({ line }): Remark[] => (line ? [{ tone: 'warning', line }] : []));
  return [...warned, ...ignoredLines.map((line): Remark => ({ tone: 'skipped', line }))];
}

interface Props {
  outcome: DraftOutcome;
  /** Undefined if the lines of a message are not those of the editor. */
  onPlace?: (line: number, column?: number) => void;
  onRules: () => void;
}

export function OutcomeNotes({ outcome: { problem, result, square, choices }, onPlace, onRules }: Props) {
  const { warnings = [], ignoredLines = [] } = result ?? (problem ? undefined : square) ?? {};
  const note = (tone: 'bad' | 'warning', message: string, line?: number, column?: number) => (
    <Note key={message} tone={tone}>
      <p>{inPageTerms(message)}</p>
      {line && (
        <Button disabled={!onPlace} onClick={() => onPlace?.(line, column)}>
          {column ? `Line ${line}, column ${column}` : `Line ${line}`}
        </Button>
      )}
      {namesRule(message) && <Button onClick={onRules}>Show the options</Button>}
    </Note>
  );
  return (
    <>
      {choices && note('warning', 'This text fits more than one puzzle. Choose the one that you meant.', problem?.line)}
      {problem && !choices && note('bad', problem.detail, problem.line, problem.column)}
      {warnings.map(({ message, line }) => note('warning', message, line))}
      {ignoredLines.length > 0 && (
        <Note>
          {ignoredLines.length === 1 ? `Line ${ignoredLines[0]} was` : `${ignoredLines.length} lines were`} skipped.
        </Note>
      )}
    </>
  );
}
