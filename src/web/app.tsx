import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Note } from './parts/controls.tsx';
import { useGivenFiles } from './parts/files.tsx';
import { useKeptFocus } from './parts/use-focus.ts';
import { useListener } from './parts/use-listener.ts';
import { useWork, WorkNote } from './parts/work.tsx';
import type { SavedPuzzle } from './saved/format.ts';
import { addGames, isGamesFile, readGamesFile } from './saved/games-file.ts';
import { fromHash, isLink } from './saved/link.ts';
import { isAllStored } from './saved/store.ts';
import { useDrafts } from './saved/use-drafts.ts';
import { useGames } from './saved/use-games.ts';
import { usePlace } from './saved/use-place.ts';
import { problemOf } from './service/client.ts';
import { isPicture, scan, textOf } from './service/file.ts';
import { today } from './service/ordering.ts';
import { QUICK_SEARCH, solve } from './service/solving.ts';
import { OrderView } from './views/order/order-view.tsx';
import { useOrders } from './views/order/use-orders.ts';
import { GameList } from './views/play/game-list.tsx';
import { PlayView } from './views/play/play-view.tsx';
import { draftOf } from './views/solve/examples.ts';
import { Picture, PictureButtons, usePicture } from './views/solve/picture.tsx';
import { SolveView } from './views/solve/solve-view.tsx';

const VIEWS = [
  ['solve', 'Solve'],
  ['play', 'Play'],
  ['new', 'New'],
] as const;

async function readLink(hash: string, signal: AbortSignal) {
  const { label, puzzle: source } = await fromHash(hash);
  try {
    return { label, puzzle: (await solve(source, QUICK_SEARCH, signal)).puzzle };
  } catch (error) {
    if (!problemOf(error).readings) throw error;
    return { text: JSON.stringify('grid' in source ? source.grid : source.cryptarithm) };
  }
}

export function App() {
  const games = useGames();
  const [place, go] = usePlace();
  const drafts = useDrafts();
  const picture = usePicture(drafts);
  const work = useWork();
  const id = place.game ?? '';
  const game = games.byId.get(id);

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

  const play = (puzzle: SavedPuzzle, label?: string) => go('play', games.begin(puzzle, label));
  function openText(text: string) {
    drafts.replace(draftOf(text));
    go('solve');
  }
  const loadGames = (file: File) =>
    work.start(
      'Loading the games',
      () => readGamesFile(file),
      (saved) => {
        const offer = place.view === 'play' ? undefined : { name: 'Show my games', act: () => go('play') };
        work.tell({ tone: 'good', text: addGames(saved, games), offer });
      },
    );
  async function openFile(file: File) {
    if (await isGamesFile(file)) return loadGames(file);
    if (!(await isPicture(file))) return work.start('Opening the file', (signal) => textOf(file, signal), openText);
    work.start(
      'Reading the picture',
      (signal) => scan(file, signal),
      (found) => {
        picture.open(file, found);
        go('solve');
      },
    );
  }
  const orders = useOrders(`${place.view} ${id}`, play);
  const playToday = () => orders.makePuzzle(today());
  function openLink() {
    if (!isLink(location.hash)) return;
    work.start(
      'Opening the link',
      (signal) => readLink(location.hash, signal),
      (link) => (link.puzzle ? play(link.puzzle, link.label) : openText(link.text)),
    );
  }

  useKeptFocus();
  useLayoutEffect(openLink, []);
  useListener('hashchange', openLink);
  useGivenFiles(openFile, (text) => work.tell({ tone: 'bad', text }));

  const showsOrders = place.view === 'new' || (place.view === 'play' && !game);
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
        {!showsOrders && <WorkNote work={orders.puzzleWork} />}
        {!showsOrders && <WorkNote work={orders.bookWork} />}
        <div role="status" class="live">
          {!isAllStored() && (
            <Note tone="warning">
              This browser’s storage is full or turned off, so a reload will lose your latest changes.
            </Note>
          )}
          {place.view === 'play' && games.isRemoved(id) && (
            <Note>
              <p>This game was removed. A move puts it back.</p>
              <Button onClick={() => games.putBack(id)}>Put it back</Button>
            </Note>
          )}
        </div>
        <SolveView
          isOpen={place.view === 'solve'}
          drafts={drafts}
          beside={picture.shown ? <Picture {...picture.shown} drafts={drafts} /> : <PictureButtons onFile={openFile} />}
          onFile={openFile}
          onToday={playToday}
          onPlay={play}
        />
        {showsOrders && <OrderView orders={orders} />}
        {game && (
          <PlayView
            key={id}
            isOpen={place.view === 'play'}
            game={game}
            onChange={(next) => games.save(id, next)}
            onNew={() => go('new')}
          />
        )}
        {place.view === 'play' && (
          <GameList games={games} current={id} onOpen={(other) => go('play', other)} onLoad={loadGames} />
        )}
      </main>
    </>
  );
}
