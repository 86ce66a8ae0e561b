import { SharedLink, versionOf } from './format.ts';
import { parse } from './store.ts';

const MAX_BYTES = 1_000_000;

export const isLink = (hash: string): boolean => /^#v\d+\./.test(hash);

/** The puzzle goes after the #, which a browser sends to no server. */
export async function toHash(link: SharedLink): Promise<string> {
  const packed = new Blob([JSON.stringify(link)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${versionOf(link.puzzle)}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function fromHash(hash: string): Promise<SharedLink> {
  if (!/^#v[12]\./.test(hash)) throw new Error('This link was made by a later release, and cannot be opened here.');
  // A link that is copied out of a sentence may bring its full stop or bracket along.
  const base64 = hash.slice('#v1.'.length).replace(/[^\w-].*/s, '');
  const link = parse(SharedLink, await unpack(base64).catch(() => ''));
  if (!link) throw new Error('This link is damaged or cut short. Ask for it again.');
  return link;
}

async function unpack(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    json += chunk.value;
    if (json.length > MAX_BYTES) throw new RangeError('No puzzle is this long.');
  }
  return json;
}
