import { useRef } from 'preact/hooks';
import { download } from '../../parts/files.tsx';
import { useListener } from '../../parts/use-listener.ts';
import { useWork } from '../../parts/work.tsx';
import { SavedOrder, type SavedPuzzle } from '../../saved/format.ts';
import { useSaved } from '../../saved/use-saved.ts';
import { orderBook, orderPuzzle } from '../../service/ordering.ts';
import { inFormTerms } from './labels.ts';
import { withinReach } from './styles.ts';

const FIRST_ORDER: SavedOrder = {
  version: 2,
  style: 'sudoku',
  difficulty: 'medium',
  book: { title: '', count: '12', paper: 'a4', perPage: 4, solutions: true },
};

function reword(error: Error): never {
  throw Object.assign(error, { message: inFormTerms(error.message) });
}

/** The New view's form, and the work that it starts, which goes on whichever view is open. */
export function useOrders(place: string, onPlay: (puzzle: SavedPuzzle, label: string) => void) {
  const [order, setOrder] = useSaved('order', SavedOrder, FIRST_ORDER);
  const [puzzleWork, bookWork] = [useWork(), useWork()];
  // Work that is tried again, or that ends, sees the page as it is by then.
  const now = useRef({ order, place, onPlay });
  now.current = { order, place, onPlay };
  useListener('beforeunload', (event) => bookWork.isBusy && event.preventDefault());
  return {
    order,
    change: (changes: Partial<SavedOrder>) => setOrder({ ...order, ...changes, version: 2 }),
    puzzleWork,
    bookWork,
    makePuzzle: (date?: string) =>
      puzzleWork.start(
        'Setting a puzzle',
        (signal) => orderPuzzle(withinReach(now.current.order), date, signal).catch(reword),
        ({ puzzle, label }) => {
          const play = () => now.current.onPlay(puzzle, label);
          if (now.current.place === place) play();
          else
            puzzleWork.tell({ tone: 'good', text: 'Your puzzle is ready.', offer: { name: 'Play it now', act: play } });
        },
      ),
    makeBook: () =>
      bookWork.start(
        'Making the book',
        (signal, report) =>
          orderBook(withinReach(now.current.order), now.current.order.book, signal, report).catch(reword),
        (pdf) => {
          const save = () => download(pdf, 'puzzles.pdf');
          save();
          // A browser may block a download that starts long after the click.
          const offer = { name: 'Save it again', act: save };
          bookWork.tell({ tone: 'good', text: 'The book is in your downloads, as puzzles.pdf.', offer });
        },
      ),
  };
}
export type Orders = ReturnType<typeof useOrders>;
