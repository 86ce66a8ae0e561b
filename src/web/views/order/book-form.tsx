import { counted } from '../../game/words.ts';
import { Button, Folded, Select, TextField, Tick } from '../../parts/controls.tsx';
import { WorkNote } from '../../parts/work.tsx';
import type { SavedOrder } from '../../saved/format.ts';
import { LABELS } from './labels.ts';
import { titleOf, withinReach } from './styles.ts';
import type { Orders } from './use-orders.ts';

const PAPERS = [
  ['a4', 'A4'],
  ['a5', 'A5'],
  ['letter', 'Letter'],
  ['legal', 'Legal'],
  ['6x9in', '6×9 in'],
  ['other', 'Other'],
] as const;
const PER_PAGE = ([1, 2, 4, 6] as const).map((count) => [count, String(count)] as const);

export function BookForm({ orders: { order, change, makeBook, bookWork } }: { orders: Orders }) {
  const { book } = order;
  const { sections = [] } = book;
  const set = (changes: Partial<SavedOrder['book']>) => change({ book: { ...book, ...changes } });
  const text = (
    name: 'title' | 'count' | 'gutter' | 'firstNumber' | 'firstPage',
    example?: string,
    isNumber = false,
  ) => (
    <TextField
      label={LABELS[name]}
      example={example}
      isNumber={isNumber}
      value={book[name]}
      onChange={(value = '') => set({ [name]: value })}
    />
  );
  const tick = (name: 'solutions' | 'titlePage' | 'worked', label: string) => (
    <Tick label={label} value={book[name]} onChange={(value) => set({ [name]: value })} />
  );
  function addSection() {
    const choices = withinReach(order);
    set({ sections: [...sections, { title: titleOf(choices), count: book.count, choices }] });
  }
  return (
    <section class="card" aria-labelledby="book">
      <h2 id="book">Or print a book of them</h2>
      <div class="fields">
        {text('title', 'Puzzles')}
        {text('count', undefined, true)}
        <Select
          label={LABELS.perPage}
          choices={PER_PAGE}
          value={book.perPage}
          onChange={(perPage) => set({ perPage })}
        />
        <Select<string> label={LABELS.paper} choices={PAPERS} value={book.paper} onChange={(paper) => set({ paper })} />
        {book.paper === 'other' && (
          <TextField
            label="Width and height"
            example="170x240mm"
            value={book.paperSize}
            onChange={(paperSize) => set({ paperSize })}
          />
        )}
      </div>
      <Folded
        name="Sections, binding and numbers"
        inUse={[sections.length, book.gutter, book.firstNumber, book.firstPage, book.titlePage, book.worked]}
      >
        <div class="fields">
          {text('gutter', '6mm')}
          {text('firstNumber', '1', true)}
          {text('firstPage', '1', true)}
        </div>
        {tick('titlePage', 'Title page, with the contents')}
        {book.solutions && tick('worked', 'Worked solutions for cryptarithms')}
        <p class="muted">To mix kinds or levels, make your choices above and add them, one section at a time.</p>
        <Button onClick={addSection}>Add these as a section</Button>
      </Folded>
      {sections.length > 0 && <p class="muted">The book is made of these sections alone:</p>}
      {sections.map((section, index) => (
        <div key={index} class="section">
          <TextField
            label={`Section ${index + 1}: ${titleOf(section.choices)}, ${counted(Number(section.count) || 0, 'puzzle')}`}
            value={section.title}
            onChange={(title = '') => set({ sections: sections.with(index, { ...section, title }) })}
          />
          <Button
            look="quiet"
            icon="close"
            label={`Remove section ${index + 1}`}
            onClick={() => set({ sections: sections.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <div class="actions">
        <Button icon="download" onClick={makeBook}>
          Download the book
        </Button>
        {tick('solutions', 'Solutions at the back')}
      </div>
      <WorkNote work={bookWork} />
    </section>
  );
}
