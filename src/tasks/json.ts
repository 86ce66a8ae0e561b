import { formatCount } from '../solver/core/errors.ts';
import { Refusal } from './problem.ts';

/** Arrays, objects and keys. Parsing many millions would take seconds. */
const MAX_STRUCTURES = 1_000_000;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseJson(text: string, subject: string, cure: string): unknown {
  if (text.length > MAX_STRUCTURES && countStructures(text) > MAX_STRUCTURES) {
    const detail = `The JSON has over ${formatCount(MAX_STRUCTURES)} arrays, objects and keys. Send fewer puzzles at once.`;
    throw new Refusal('invalid_request', detail);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid_request', `${subject} is not valid JSON (${(error as Error).message}). ${cure}`);
  }
}

function countStructures(json: string): number {
  let count = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (character === '\\') index++;
    else if (!inString && (character === '[' || character === '{' || character === ':')) count++;
  }
  return count;
}
