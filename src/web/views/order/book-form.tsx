import { useState } from 'preact/hooks';
import { Button, Note, Select, TextField, Tick } from '../../parts/controls.tsx';
import { useWork, WorkNote } from '../../parts/work.tsx';
import type { SavedOrder } from '../../saved/format.ts';
import { orderBook } from '../../service/ordering.ts';

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;
const PER_PAGE = [
  [1, '1'],
  [2, '2'],
  [4, '4'],
  [6, '6'],
] as const;
const MAX_PUZZLES = 500;
const MAX_TITLE_LENGTH = 200;

function download(pdf: Blob): void {
  const href = URL.createObjectURL(pdf);
  Object.assign(document.createElement('a'), { href, download: 'puzzles.pdf' }).click();
  // The browser may not start to read it at once.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function BookForm({ order, onChange }: { order: SavedOrder; onChange: (order: SavedOrder) => void }) {
  const work = useWork();
  const [printed, setPrinted] = useState<SavedOrder>();
  const { book } = order;
  const set = (changes: Partial<SavedOrder['book']>) => onChange({ ...order, book: { ...book, ...changes } });
  async function print(signal: AbortSignal) {
    const count = Number(book.count);
    if (!Number.isInteger(count) || count < 1 || count > MAX_PUZZLES)
      throw new Error(`A book has 1 to ${MAX_PUZZLES} puzzles.`);
    if (book.title.trim().length > MAX_TITLE_LENGTH)
      throw new Error(`A title has at most ${MAX_TITLE_LENGTH} characters.`);
    setPrinted(undefined);
    return orderBook(order, signal);
  }
  const make = () =>
    work.start('Making the book', print, (pdf) => {
      download(pdf);
      setPrinted(order);
    });
  return (
    <section class="card" aria-labelledby="book">
      <h2 id="book">Or print a book of them</h2>
      <div class="fields">
        <TextField label="Title" example="Puzzles" value={book.title} onChange={(title = '') => set({ title })} />
        <TextField isNumber label="Puzzles" value={book.count} onChange={(count = '') => set({ count })} />
        <Select label="On a page" choices={PER_PAGE} value={book.perPage} onChange={(perPage) => set({ perPage })} />
        <Select label="Paper" choices={PAPERS} value={book.paper} onChange={(paper) => set({ paper })} />
      </div>
      <div class="actions">
        <Button icon="download" onClick={make}>
          Download the book
        </Button>
        <Tick label="Solutions at the back" value={book.solutions} onChange={(solutions) => set({ solutions })} />
      </div>
      <WorkNote work={work} />
      <div role="status" class="live">
        {printed === order && <Note tone="good">The book is in your downloads, as puzzles.pdf.</Note>}
      </div>
    </section>
  );
}
