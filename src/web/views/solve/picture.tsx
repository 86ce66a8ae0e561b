import { useEffect, useRef, useState } from 'preact/hooks';
import { sketchOf } from '../../editor/sketch.ts';
import { textOfSketch } from '../../editor/text.ts';
import { Button, Note } from '../../parts/controls.tsx';
import { FileButton } from '../../parts/files.tsx';
import type { Drafts } from '../../saved/use-drafts.ts';
import type { Scan } from '../../service/file.ts';
import { draftOf } from './examples.ts';

/** With these named, an iPhone turns its own HEIC into JPEG. */
const TYPES = 'image/jpeg,image/png,image/webp';

interface Shown {
  url: string;
  /** What was read, as the draft's text. */
  text: string;
  trouble?: string;
}

/** The last picture that was read. It is shown for as long as the draft is the one that it began. */
export function usePicture(drafts: Drafts) {
  const [last, setLast] = useState<Shown>();
  useEffect(() => () => last && URL.revokeObjectURL(last.url), [last]);
  return {
    shown: last?.url === drafts.draft.picture ? last : undefined,
    open(file: File, { cells, doubtful, trouble }: Scan) {
      const [url, text] = [URL.createObjectURL(file), textOfSketch(sketchOf({ kind: 'sudoku', cells }))];
      setLast({ url, text, trouble });
      drafts.replace({ ...draftOf(text), doubtful, picture: url });
    },
  };
}

export const PictureButtons = ({ onFile }: { onFile: (file: File) => void }) => (
  <div class="actions pictures">
    <FileButton icon="camera" accept={TYPES} capture="environment" onFile={onFile}>
      Take a photo
    </FileButton>
    <FileButton icon="picture" accept={TYPES} onFile={onFile}>
      Choose a picture
    </FileButton>
  </div>
);

export function Picture({ url, text, trouble, drafts: { draft, edit } }: Shown & { drafts: Drafts }) {
  const [isLarge, setLarge] = useState(false);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: matchMedia('(width < 52rem)').matches ? 'start' : 'nearest' });
  }, [url]);
  return (
    <section class="picture" aria-label="Your picture" aria-describedby="scanned" tabIndex={-1} ref={card}>
      <div id="scanned">
        {(draft.text === text || draft.doubtful) && (
          <Note tone={trouble ? 'warning' : 'good'}>{trouble ?? 'Every cell was read clearly.'}</Note>
        )}
      </div>
      <div class="actions">
        <Button look="chip" pressed={isLarge} onClick={() => setLarge(!isLarge)}>
          Enlarge
        </Button>
        <Button look="chip" onClick={() => edit({ ...draft, picture: undefined })}>
          Put it away
        </Button>
      </div>
      <div class={`frame ${isLarge ? 'large' : ''}`} tabIndex={isLarge ? 0 : undefined}>
        <img src={url} alt="The Sudoku that was read" />
      </div>
    </section>
  );
}
