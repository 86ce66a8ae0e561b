import { useRef } from 'preact/hooks';
import { DRAFT_VERSION, draftOf, EXAMPLES } from '../views/solve/examples.ts';
import { Draft } from './format.ts';
import { load, newId } from './store.ts';
import { useFolder, useSaved } from './use-saved.ts';

// Parsing puts the fields in one order.
const renewed = (draft: Draft) => Draft.parse({ ...draft, version: DRAFT_VERSION });
const isSame = (a: Draft, b: Draft) => a.text === b.text && JSON.stringify(renewed(a)) === JSON.stringify(renewed(b));

const MAX_UNDO_STEPS = 500;

/** The draft in the editor, and every one that another has replaced. */
export function useDrafts() {
  const [draft, setDraft] = useSaved('draft', Draft, draftOf(''));
  const kept = useFolder('earlier.', Draft);
  const trail = useRef<{ past: Draft[]; future: Draft[]; run?: unknown }>({ past: [], future: [] });
  const { past, future } = trail.current;

  function keep(old: Draft) {
    if (old.text.trim() === '' || EXAMPLES.some((example) => isSame(example.draft, old))) return;
    kept.set(newId(), old);
    for (const [id, each] of kept.items) if (isSame(each, old)) kept.delete(id);
  }
  function put(next: Draft, after: typeof trail.current) {
    trail.current = after;
    // It differs if another tab has typed since this one did.
    const stored = load('draft', Draft);
    if (stored && !isSame(stored, draft)) keep(stored);
    setDraft(renewed(next));
  }
  /** Edits that follow one another with the same `run` are one step to undo. */
  function edit(next: Draft, run?: unknown) {
    if (isSame(next, draft)) return;
    const runsOn = run !== undefined && run === trail.current.run;
    put(next, { past: runsOn ? past : [...past, draft].slice(-MAX_UNDO_STEPS), future: [], run });
  }
  const [before, after] = [past.at(-1), future.at(-1)];
  return {
    draft,
    history: {
      undo: before && (() => put(before, { past: past.slice(0, -1), future: [...future, draft] })),
      redo: after && (() => put(after, { past: [...past, draft], future: future.slice(0, -1) })),
    },
    /** Newest first. */
    earlier: [...kept.items.values()].filter((each) => !isSame(each, draft)).reverse(),
    edit,
    keep: () => keep(draft),
    replace(next: Draft) {
      edit(next);
      keep(draft);
    },
    deleteEarlier() {
      for (const id of kept.items.keys()) kept.delete(id);
    },
  };
}
export type Drafts = ReturnType<typeof useDrafts>;
