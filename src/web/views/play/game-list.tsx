import { useMemo, useState } from 'preact/hooks';
import { type Diagram, diagramOf } from '../../game/diagram.ts';
import { progressOf } from '../../game/moves.ts';
import { counted, nameOf } from '../../game/words.ts';
import { Bin, Button, Note } from '../../parts/controls.tsx';
import { download, FileButton } from '../../parts/files.tsx';
import type { Game, PlayerEntries } from '../../saved/format.ts';
import { gamesFile } from '../../saved/games-file.ts';
import { countUnreadable } from '../../saved/store.ts';
import type { Games } from '../../saved/use-games.ts';
import { today } from '../../service/ordering.ts';

interface Props {
  games: Games;
  current?: string;
  onOpen: (id: string) => void;
  onLoad: (file: File) => void;
}

export function GameList({ games, current, onOpen, onLoad }: Props) {
  // A game that is removed here keeps its place, or the next one would slide under a second tap.
  const [justRemoved, setJustRemoved] = useState<string[]>([]);
  const unreadable = useMemo(countUnreadable, []);
  const others = [...games.byId].filter(([id]) => id !== current).sort(([, a], [, b]) => b.playedAt - a.playedAt);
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
      <h2 id="games">{others.length > 0 ? 'Your other games' : 'Your games'}</h2>
      <ul>{others.filter((each) => !binned.includes(each)).map(itemOf)}</ul>
      <Bin name="Removed games" items={binned.map(itemOf)} onEmpty={emptyBin} />
      <p class="muted">
        Games are kept only in this browser, which may clear them. Save them to a file, to keep them or move them.
      </p>
      <div class="actions">
        <Button
          icon="download"
          disabled={games.byId.size + unreadable === 0}
          onClick={() => download(gamesFile(), `cryptogrid-${today()}.json`)}
        >
          Save all to a file
        </Button>
        <FileButton onFile={onLoad}>Load games</FileButton>
      </div>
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

/** A cryptarithm goes by its own text, on one line. */
function titleOf(diagram: Diagram): string {
  if ('grid' in diagram.puzzle) return nameOf(diagram);
  const rows = diagram.puzzle.cryptarithm.puzzle.split('\n').filter((row) => /[\p{L}\p{N}?*□■]/u.test(row));
  // The rows of a long division make no sense side by side.
  const division = diagram.puzzle.figure.bracket?.shape === 'division' && rows.find((row) => /[)⟌]/.test(row));
  return (division ? [`Long division ${division.trim()}`] : rows)
    .map((row) => row.trim())
    .join(', ')
    .replace(/, (?=[-+−×=])/g, ' ')
    .slice(0, 200);
}

/** The board in small: two of one kind differ in where their givens and entries are. */
function Thumbnail({ diagram: { rows, columns, spots }, entries }: { diagram: Diagram; entries: PlayerEntries }) {
  const squares = (some: Diagram['spots']) => some.map(({ row, column }) => `M${column} ${row}h.84v.84h-.84z`).join('');
  return (
    <svg viewBox={`1 1 ${columns} ${rows}`} aria-hidden="true">
      <path class="open" d={squares(spots)} />
      <path class="entered" d={squares(spots.filter(({ key }) => entries[key]?.value !== undefined))} />
      <path d={squares(spots.filter(({ given }) => given !== undefined))} />
    </svg>
  );
}

function Item({ game, isRemoved, onOpen, onRemove }: ItemProps) {
  const { name, facts, thumbnail } = useMemo(() => {
    const diagram = diagramOf(game.puzzle);
    const { filled, total } = progressOf(diagram, game.entries);
    const when = new Date(game.playedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    return {
      name: titleOf(diagram),
      facts: [game.label, `${game.solved ? 'Solved' : `${filled} of ${total} filled`} · ${when}`],
      thumbnail: <Thumbnail diagram={diagram} entries={game.entries} />,
    };
  }, [game]);
  return (
    <li class={`card ${isRemoved ? 'removed' : ''}`}>
      <Button look="quiet" onClick={onOpen}>
        {thumbnail}
        <span>
          <strong>{isRemoved ? `Put back ${name}` : name}</strong>
          {facts.map(
            (fact) =>
              fact && (
                <span key={fact} class="muted">
                  {fact}
                </span>
              ),
          )}
        </span>
      </Button>
      <Button look="quiet" icon="close" label={`Remove ${name}`} disabled={isRemoved} onClick={onRemove} />
    </li>
  );
}
