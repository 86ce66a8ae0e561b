import { DRAFT_VERSION, draftOf, EXAMPLES } from '../views/solve/examples.ts';
import { Draft } from './format.ts';
import { load, newId } from './store.ts';
import { useFolder, useSaved } from './use-saved.ts';

// Parsing puts the fields in one order.
const renewed = (draft: Draft) => Draft.parse({ ...draft, version: DRAFT_VERSION });
const isSame = (a: Draft, b: Draft) => a.text === b.text && JSON.stringify(renewed(a)) === JSON.stringify(renewed(b));

/** The draft in the editor, and every one that another has replaced. */
export function useDrafts() {
  const [draft, setDraft] = useSaved('draft', Draft, draftOf(''));
  const kept = useFolder('earlier.', Draft);

  function keep(old: Draft) {
    if (old.text.trim() === '' || EXAMPLES.some((example) => isSame(example.draft, old))) return;
    kept.set(newId(), old);
    for (const [id, each] of kept.items) if (isSame(each, old)) kept.delete(id);
  }
  function edit(next: Draft) {
    // It differs if another tab has typed since this one did.
    const stored = load('draft', Draft);
    if (stored && !isSame(stored, draft)) keep(stored);
    setDraft(renewed(next));
  }
  return {
    draft,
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
