import { useMemo, useState } from 'preact/hooks';
import { diagramOf } from '../../game/diagram.ts';
import { progressOf } from '../../game/moves.ts';
import { counted, nameOf } from '../../game/words.ts';
import { Bin } from '../../parts/bin.tsx';
import { Button, Note } from '../../parts/controls.tsx';
import type { Game } from '../../saved/format.ts';
import { countUnreadable } from '../../saved/store.ts';
import type { Games } from '../../saved/use-games.ts';

interface Props {
  games: Games;
  current?: string;
  onOpen: (id: string) => void;
}

export function GameList({ games, current, onOpen }: Props) {
  // A game that is removed here keeps its place, or the next one would slide under a second tap.
  const [justRemoved, setJustRemoved] = useState<string[]>([]);
  const unreadable = useMemo(countUnreadable, []);
  const others = [...games.byId].filter(([id]) => id !== current).sort(([, a], [, b]) => b.playedAt - a.playedAt);
  if (others.length === 0 && unreadable === 0) return null;
  const binned = others.filter(([id]) => games.isRemoved(id) && !justRemoved.includes(id));
  const itemOf = ([id, game]: [string, Game]) => (
    <Item
      key={id}
      game={game}
      isRemoved={games.isRemoved(id)}
      onOpen={() => (games.isRemoved(id) ? games.putBack(id) : onOpen(id))}
      onRemove={() => {
        games.remove(id);
        setJustRemoved([...justRemoved, id]);
      }}
    />
  );
  const emptyBin = () => {
    for (const [id] of binned) games.deleteForGood(id);
  };
  return (
    <section class="games" aria-labelledby="games">
      <h2 id="games">Your other games</h2>
      <ul>{others.filter((each) => !binned.includes(each)).map(itemOf)}</ul>
      <Bin name="Removed games" items={binned.map(itemOf)} onEmpty={emptyBin} />
      {unreadable > 0 && (
        <Note tone="warning">
          {counted(unreadable, 'saved item')} in this browser cannot be read by this release. Nothing was deleted.
        </Note>
      )}
    </section>
  );
}

interface ItemProps {
  game: Game;
  isRemoved: boolean;
  onOpen: () => void;
  onRemove: () => void;
}

function Item({ game, isRemoved, onOpen, onRemove }: ItemProps) {
  const [kind, { filled, total }] = useMemo(() => {
    const diagram = diagramOf(game.puzzle);
    return [nameOf(diagram), progressOf(diagram, game.entries)] as const;
  }, [game]);
  const { puzzle } = game;
  const name = 'grid' in puzzle || puzzle.cryptarithm.puzzle.trim().includes('\n') ? kind : puzzle.cryptarithm.puzzle;
  const facts = [isRemoved && 'Removed', game.solved ? 'Solved' : `${filled} of ${total} filled`, game.label];
  return (
    <li class={`card ${isRemoved ? 'removed' : ''}`}>
      <Button look="quiet" onClick={onOpen}>
        <strong>{isRemoved ? `Put back ${name}` : name}</strong>
        <span class="muted">{facts.filter(Boolean).join(' · ')}</span>
      </Button>
      <Button look="quiet" icon="close" label={`Remove ${name}`} disabled={isRemoved} onClick={onRemove} />
    </li>
  );
}
