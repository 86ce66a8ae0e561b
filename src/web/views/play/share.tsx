import { useLayoutEffect, useState } from 'preact/hooks';
import { Note } from '../../parts/controls.tsx';
import { useWork, WorkNote } from '../../parts/work.tsx';
import { type Game, type PuzzleSource, sourceOf } from '../../saved/format.ts';
import { toHash } from '../../saved/link.ts';
import { sudokuPadLink } from '../../service/solving.ts';

export interface Shared {
  source: PuzzleSource;
  address: string;
  isCopied: boolean;
}

export async function share({ puzzle, label }: Pick<Game, 'puzzle' | 'label'>): Promise<Shared> {
  const source = sourceOf(puzzle);
  const address = new URL(await toHash({ puzzle: source, label }), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    return { source, address, isCopied: true };
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    return { source, address, isCopied: false };
  }
}

/** Our own link needs no service, so it does not wait for SudokuPad's. */
export function ShareNote({ source, address, isCopied }: Shared) {
  const work = useWork();
  const [other, setOther] = useState<string>();
  useLayoutEffect(() => {
    work.start('Making a SudokuPad link', (signal) => sudokuPadLink(source, signal), setOther);
  }, [address]);
  return (
    <>
      <Note>
        <label class="field">
          <span>{isCopied ? 'Link copied.' : 'Copy this link.'} It holds the puzzle, without your answers.</span>
          <input type="text" readOnly value={address} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        {other && (
          <p class="elsewhere">
            Or share its{' '}
            <a href={other} target="_blank" rel="noreferrer">
              SudokuPad link
            </a>
            .
          </p>
        )}
      </Note>
      <WorkNote work={work} />
    </>
  );
}
