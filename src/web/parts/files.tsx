import { useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import type { IconName } from './icon.tsx';
import { useListener } from './use-listener.ts';

interface Props {
  children: string;
  icon?: IconName;
  accept?: string;
  capture?: 'environment';
  onFile: (file: File) => void;
}

export function FileButton({ children, icon, accept, capture, onFile }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        type="file"
        hidden
        accept={accept}
        capture={capture}
        ref={picker}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** Takes a file that is dropped or pasted anywhere on the page. */
export function useGivenFiles(onFile: (file: File) => void, onTrouble: (message: string) => void): void {
  useListener('dragover', (event) => {
    const types = event.dataTransfer?.types ?? [];
    // A link that is dragged over a field is the browser's to type in.
    const isStrayLink = types.includes('text/uri-list') && !(event.target instanceof HTMLTextAreaElement);
    if (types.includes('Files') || isStrayLink) event.preventDefault();
  });
  useListener('drop', (event) => {
    const { dataTransfer: data } = event;
    const file = data?.files[0];
    // WebKitGTK gives a page a blank link in place of a file, and would then type the file's path into the text.
    const isWithheld = data?.types.includes('text/uri-list') && !data.getData('text/uri-list');
    if (file || isWithheld) event.preventDefault();
    if (file) onFile(file);
    else if (isWithheld) onTrouble('This browser does not hand over a dropped file. Use “Open a file”.');
  });
  useListener('paste', (event) => {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData('text/plain');
    // A spreadsheet copies a picture of its cells along with their text. A file manager copies the file's name.
    if (!file || (text && !text.includes(file.name))) return;
    event.preventDefault();
    onFile(file);
  });
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may not start to read it at once.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Unlike Blob.text(), this is the WHATWG "decode" that the service uses, which obeys a byte-order mark. */
export async function decode(bytes: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(bytes));
  return String(reader.result);
}
