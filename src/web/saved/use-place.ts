import { useLayoutEffect } from 'preact/hooks';
import { useListener } from '../parts/use-listener.ts';
import { SavedPlace } from './format.ts';
import { isLink } from './link.ts';
import { useSaved } from './use-saved.ts';

/** Which view and game are open. Each is an entry in the browser's history, so Back and Forward work. */
export function usePlace() {
  const [stored, store] = useSaved('place', SavedPlace, { version: 1, view: 'solve' });
  // Each tab has a history of its own, so a reload stays with this tab's game.
  const place = SavedPlace.safeParse(history.state).data ?? stored;
  useLayoutEffect(() => history.replaceState(place, ''), []);
  useListener('popstate', () => store({ ...(SavedPlace.safeParse(history.state).data ?? stored) }));

  function go(view: SavedPlace['view'], game = place.game) {
    const next: SavedPlace = { version: 1, view, game };
    // A link gives way to its game, or a reload would come back to it from whichever was played next.
    if (isLink(location.hash)) history.replaceState(next, '', location.pathname);
    else if (view !== place.view || game !== place.game) history.pushState(next, '');
    store(next);
  }
  return [place, go] as const;
}
