import { JSON_START, parseFields } from '../tasks/json.ts';

// What one run of the command writes as JSON, another can read.

function objectOn(line: string): Record<string, unknown> | undefined {
  try {
    return JSON_START.test(line) ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether these are the first lines of a text that has a puzzle in JSON on each, and is not one request. */
export function isJsonLines(lines: string[]): boolean {
  const [first = '', second] = lines.filter((line) => line.trim() !== '');
  const fields = objectOn(first);
  return fields !== undefined && (second !== undefined || 'cells' in fields || 'puzzle' in fields);
}

/** The fields of a request that lists puzzles. A generator's answer stands for its list, or for its one puzzle. */
export function jsonPuzzles(text: string): Record<string, unknown> {
  const fields = parseFields(text);
  if ('results' in fields) return { puzzles: fields.results };
  if ('status' in fields && 'puzzles' in fields) return { puzzles: fields.puzzles };
  return 'cells' in fields || 'puzzle' in fields ? { puzzles: [fields] } : fields;
}
