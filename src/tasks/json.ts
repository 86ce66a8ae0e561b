import { type Fields, isObject } from '../solver/core/check.ts';
import { formatCount, invalidRequest } from '../solver/core/errors.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { isFPuzzles } from '../solver/link/packing.ts';

/** Any other text that starts with a brace is a grid from a program in C or Java. */
export const JSON_START = /^\s*\{\s*["}]/;

export function parseJson(text: string, subject: string, cure: string): unknown {
  requireWithinLimits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidRequest(`${subject} is not valid JSON (${(error as Error).message}). ${cure}`);
  }
}

export function parseFields(text: string): Fields {
  const value = parseJson(text, 'The body', 'Put names and texts in double quotes, or send only the puzzle.');
  if (!isObject(value)) {
    throw invalidRequest('A JSON body must be an object with named fields. Send a bare puzzle as text/plain.');
  }
  // The files of ipuz and f-puzzles are JSON too, but each is a puzzle and not a request.
  const isPuzzle = 'version' in value ? text.includes('ipuz.org') : 'grid' in value && isFPuzzles(text);
  return isPuzzle ? { text } : value;
}

function requireWithinLimits(json: string): void {
  let structures = 0;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (character === '\\') index++;
    else if (inString) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === ':') structures++;
    else if (character === '[' || character === '{') {
      structures++;
      if (++depth > LIMITS.jsonDepth) throw invalidRequest(`The JSON nests over ${LIMITS.jsonDepth} deep. Mend it.`);
    }
  }
  if (structures <= LIMITS.jsonStructures) return;
  const limit = formatCount(LIMITS.jsonStructures);
  throw invalidRequest(`The JSON has over ${limit} arrays, objects and keys. Send fewer puzzles at once.`);
}
