const MAX_BYTES = 1_000_000;

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // With no byte-order mark, the zero half of a first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The text of a file in any encoding that the service reads, with the line ends that a text field has. */
export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over 1 MB, which is too large to be one puzzle.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new Error(`${file.name} is not a text file. Save the puzzle as plain text or CSV.`);
  return text.replace(/\r\n?/g, '\n');
}
