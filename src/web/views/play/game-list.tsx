import { useMemo, useState } from 'preact/hooks';
import { progressOf } from '../../game/moves.ts';
import { sheetOf } from '../../game/sheet.ts';
import { counted, nameOf } from '../../game/words.ts';
import { Button, Note } from '../../parts/controls.tsx';
import type { Game } from '../../saved/format.ts';
import { countUnreadable } from '../../saved/store.ts';
import type { useGames } from '../../saved/use-saved.ts';

interface Props {
  shelf: ReturnType<typeof useGames>;
  current?: string;
  onOpen: (id: string) => void;
}

export function GameList({ shelf: { games, put, remove }, current, onOpen }: Props) {
  const [removed, setRemoved] = useState<[string, Game]>();
  const unreadable = useMemo(countUnreadable, []);
  const others = Object.entries(games)
    .filter(([id]) => id !== current)
    .sort(([, a], [, b]) => b.playedAt - a.playedAt);
  if (others.length === 0 && !removed && unreadable === 0) return null;
  const discard = (id: string, game: Game) => {
    remove(id);
    setRemoved([id, game]);
  };
  const restore = (id: string, game: Game) => {
    put(id, game);
    setRemoved(undefined);
  };
  return (
    <section class="games" aria-labelledby="games">
      <h2 id="games">Your other games</h2>
      <ul>
        {others.map(([id, game]) => (
          <Item key={id} game={game} onOpen={() => onOpen(id)} onRemove={() => discard(id, game)} />
        ))}
      </ul>
      <div role="status" class="live">
        {removed && (
          <Note>
            <p>The game was removed.</p>
            <Button onClick={() => restore(...removed)}>Put it back</Button>
          </Note>
        )}
      </div>
      {unreadable > 0 && (
        <Note tone="warning">
          {counted(unreadable, 'saved item')} in this browser cannot be read by this release. Nothing was deleted.
        </Note>
      )}
    </section>
  );
}

function Item({ game, onOpen, onRemove }: { game: Game; onOpen: () => void; onRemove: () => void }) {
  const [name, { filled, total }] = useMemo(() => {
    const sheet = sheetOf(game.puzzle);
    return [nameOf(sheet), progressOf(sheet, game.entries)] as const;
  }, [game]);
  const { puzzle } = game;
  const equation =
    'grid' in puzzle || puzzle.cryptarithm.puzzle.trim().includes('\n') ? undefined : puzzle.cryptarithm.puzzle;
  return (
    <li class="card">
      <Button look="quiet" onClick={onOpen}>
        <strong>{equation ?? name}</strong>
        <span class="muted">
          {[game.solved ? 'Solved' : `${filled} of ${total} filled`, game.label].filter(Boolean).join(' · ')}
        </span>
      </Button>
      <Button look="quiet" icon="close" label={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}
