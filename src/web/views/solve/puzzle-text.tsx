import type { RefObject } from 'preact';

/** A place in the text that the service spoke of. Lines and columns count from 1. */
export interface Remark {
  tone: 'bad' | 'warning' | 'skipped';
  line: number;
  column?: number;
}

/** Where a remark starts and ends in the text: at its character, or else along its line. */
export function spanOf(text: string, { line, column }: Omit<Remark, 'tone'>): [number, number] {
  const lines = text.split(/[\n\u0085\u2028\u2029]/, line);
  const content = lines.pop() ?? '';
  const start = lines.reduce((sum, { length }) => sum + length + 1, 0);
  if (column === undefined) return [start, start + content.length];
  // The service counts characters after it has joined accents to their letters.
  let [offset, passed] = [0, 0];
  for (const [character] of content.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    passed += [...character.normalize()].length;
    if (passed >= column) return [start + offset, start + offset + character.length];
    offset += character.length;
  }
  return [start + offset, start + offset];
}

/** Marking more than this would slow down typing. */
const MAX_REMARKS = 100;

function marked(text: string, remarks: Remark[]) {
  const spans = remarks.slice(0, MAX_REMARKS).map((remark) => ({ tone: remark.tone, span: spanOf(text, remark) }));
  const pieces = [];
  let done = 0;
  for (const {
    tone,
    span: [start, end],
  } of spans.sort((a, b) => a.span[0] - b.span[0])) {
    if (start < done) continue;
    pieces.push(text.slice(done, start), <mark class={tone}>{text.slice(start, end)}</mark>);
    done = end;
  }
  return [...pieces, `${text.slice(done)}\n`];
}

interface Props {
  text: string;
  remarks: Remark[];
  field: RefObject<HTMLTextAreaElement | null>;
  onChange: (text: string) => void;
  /** Called before the whole text is typed over, pasted over or deleted. */
  onOverwrite: () => void;
}

/** A plain text field, over a copy of its text that bears the marks and gives it its height. */
export const PuzzleText = ({ text, remarks, field, onChange, onOverwrite }: Props) => (
  <div class={`editor ${text.trim().includes('\n') ? 'rows' : ''}`}>
    <div>
      <pre aria-hidden="true">{marked(text, remarks)}</pre>
      <textarea
        ref={field}
        value={text}
        aria-label="Puzzle"
        aria-describedby="reading"
        aria-invalid={remarks.some(({ tone }) => tone === 'bad')}
        placeholder="Type or paste a puzzle here, drop a file, or set one on the board."
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd } }) =>
          selectionEnd - selectionStart >= text.trim().length && onOverwrite()
        }
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  </div>
);
