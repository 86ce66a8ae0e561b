import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Note } from './parts/controls.tsx';
import { useListener } from './parts/use-listener.ts';
import { useWork, WorkNote } from './parts/work.tsx';
import { Draft, Order, type Puzzle } from './saved/format.ts';
import { fromHash, isLink } from './saved/link.ts';
import { isAllStored } from './saved/store.ts';
import { usePlace } from './saved/use-place.ts';
import { useGames, useSaved } from './saved/use-saved.ts';
import { orderPuzzle, today } from './service/ordering.ts';
import { GLANCE } from './service/reading.ts';
import { solve } from './service/solving.ts';
import { OrderView } from './views/order/order-view.tsx';
import { GameList } from './views/play/game-list.tsx';
import { PlayView } from './views/play/play-view.tsx';
import { draftOf, EXAMPLES } from './views/solve/examples.ts';
import { readFile } from './views/solve/read-file.ts';
import { SolveView } from './views/solve/solve-view.tsx';

const VIEWS = [
  ['solve', 'Solve'],
  ['play', 'Play'],
  ['new', 'New'],
] as const;

const FIRST_ORDER: Order = {
  version: 1,
  style: 'sudoku',
  size: 9,
  difficulty: 'medium',
  book: { title: '', count: '12', paper: 'a4', perPage: 4, solutions: true },
};

async function readLink(hash: string, signal: AbortSignal) {
  const link = await fromHash(hash);
  return { label: link.label, puzzle: (await solve(link.puzzle, GLANCE, signal)).puzzle };
}

export function App() {
  const shelf = useGames();
  const [place, go] = usePlace();
  const [draft, setDraft] = useSaved('draft', Draft, draftOf(''));
  const [order, setOrder] = useSaved('order', Order, FIRST_ORDER);
  const [replaced, setReplaced] = useState<Draft>();
  const work = useWork();
  const id = place.game ?? '';
  const game = Object.hasOwn(shelf.games, id) ? shelf.games[id] : undefined;

  const main = useRef<HTMLElement>(null);
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    document.title = `${main.current?.querySelector('h1')?.textContent} · cryptogrid`;
    if (!hasOpened.current) {
      hasOpened.current = true;
      return;
    }
    work.cancel();
    scrollTo(0, 0);
    // The button that led here may be gone.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [place.view, id]);

  const play = (puzzle: Puzzle, label?: string) => go('play', shelf.begin(puzzle, label));
  const isOwn = draft.text.trim() !== '' && !EXAMPLES.some((example) => example.draft.text === draft.text);
  function replaceDraft(next: Draft) {
    if (isOwn) setReplaced(draft);
    setDraft(next);
    go('solve');
  }
  function restoreDraft(old: Draft) {
    setDraft(old);
    setReplaced(isOwn ? draft : undefined);
  }
  const openFile = (file: File) =>
    work.start(
      'Opening the file',
      () => readFile(file),
      (text) => replaceDraft(draftOf(text)),
    );
  const playToday = () =>
    work.start(
      'Setting a puzzle',
      (signal) => orderPuzzle(order, today(), signal),
      ({ puzzle, label }) => play(puzzle, label),
    );
  function openLink() {
    if (!isLink(location.hash)) return;
    work.start(
      'Opening the link',
      (signal) => readLink(location.hash, signal),
      ({ puzzle, label }) => play(puzzle, label),
    );
  }

  useEffect(openLink, []);
  useListener('hashchange', openLink);
  useListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  useListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });

  const orderView = <OrderView order={order} onChange={setOrder} onPlay={play} />;
  return (
    <>
      <header class="top">
        <span class="brand">cryptogrid</span>
        <nav aria-label="Views">
          {VIEWS.map(([view, name]) => (
            <button key={view} type="button" aria-current={view === place.view && 'page'} onClick={() => go(view)}>
              {name}
            </button>
          ))}
        </nav>
        <a href="docs">API</a>
      </header>
      <main ref={main} tabIndex={-1}>
        <WorkNote work={work} />
        <div role="status" class="live">
          {!isAllStored() && (
            <Note tone="warning">
              This browser’s storage is full or turned off, so a reload will lose your latest changes.
            </Note>
          )}
        </div>
        {place.view === 'solve' && (
          <SolveView
            draft={draft}
            onChange={setDraft}
            onReplace={replaceDraft}
            onRestore={replaced && (() => restoreDraft(replaced))}
            onFile={openFile}
            onToday={playToday}
            onPlay={play}
          />
        )}
        {place.view === 'new' && orderView}
        {place.view === 'play' && (
          <>
            {game ? (
              <PlayView key={id} game={game} onChange={(next) => shelf.put(id, next)} onNew={() => go('new')} />
            ) : (
              orderView
            )}
            <GameList shelf={shelf} current={id} onOpen={(other) => go('play', other)} />
          </>
        )}
      </main>
    </>
  );
}
