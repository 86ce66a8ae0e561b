import { readFileSync } from 'node:fs';

export const DOCUMENT = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));

/** The routes that take puzzles. */
export const OPERATIONS = Object.entries(DOCUMENT.paths).flatMap(([path, { post }]) => (post ? { path, ...post } : []));

export function examplesOf({ requestBody: { content } }) {
  const named = Object.entries(content['application/json'].examples).map(([name, { value }]) => [name, value]);
  return { json: Object.fromEntries(named), text: content['text/plain']?.example };
}
