import { useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import type { IconName } from './icon.tsx';

interface Props {
  children: string;
  icon?: IconName;
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ children, icon, accept, onFile }: Props) {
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
        ref={picker}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          currentTarget.value = '';
        }}
      />
    </>
  );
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
