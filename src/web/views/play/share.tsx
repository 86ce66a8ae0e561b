import { Note } from '../../parts/controls.tsx';
import { type Game, sourceOf } from '../../saved/format.ts';
import { toHash } from '../../saved/link.ts';

export interface Shared {
  address: string;
  isCopied: boolean;
}

export async function share({ puzzle, label }: Game): Promise<Shared> {
  const address = new URL(await toHash({ puzzle: sourceOf(puzzle), label }), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    return { address, isCopied: true };
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    return { address, isCopied: false };
  }
}

export const ShareNote = ({ address, isCopied }: Shared) => (
  <Note>
    <label class="field">
      <span>{isCopied ? 'Link copied.' : 'Copy this link.'} It holds the puzzle, without your answers.</span>
      <input type="text" readOnly value={address} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  </Note>
);
