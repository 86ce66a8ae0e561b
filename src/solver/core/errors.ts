export type PuzzleErrorCode =
  | 'invalid_request'
  | 'empty_puzzle'
  | 'syntax_error'
  | 'multiple_puzzles'
  | 'ambiguous_puzzle'
  | 'invalid_character'
  | 'not_square'
  | 'invalid_size'
  | 'value_out_of_range'
  | 'too_large'
  | 'not_unique'
  | 'unsupported_media_type'
  | 'unclear_picture'
  | 'duplicate_puzzle'
  | 'generation_timeout';

/** A 1-based place in the caller's text. */
export interface Position {
  line: number;
  column?: number;
}

/** A fault in the caller's puzzle or options. The message names the cause and the cure. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly code: PuzzleErrorCode;
  readonly line?: number;
  readonly column?: number;

  constructor(code: PuzzleErrorCode, message: string, position?: Position) {
    super(message);
    this.code = code;
    this.line = position?.line;
    this.column = position?.column;
  }
}

export const invalidRequest = (message: string): PuzzleError => new PuzzleError('invalid_request', message);

/** The result of a job, or undefined if it throws a PuzzleError, which is then added to `errors`. */
export function unlessRefused<Result>(job: () => Result, errors?: PuzzleError[]): Result | undefined {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    errors?.push(error);
    return undefined;
  }
}

/** One of the puzzles that a text may mean. */
export interface Reading {
  message: string;
  /** The fields of a request that has only this meaning. */
  body: Record<string, unknown>;
}

/** A text that fits several puzzles is a question, which offers each. */
export class AmbiguousPuzzleError extends PuzzleError {
  readonly readings: Reading[];

  constructor(message: string, readings: Reading[], position?: Position) {
    super('ambiguous_puzzle', message, position);
    this.readings = readings;
  }
}

/** A picture whose reading is not sure. If a grid was found, it has the likeliest rows, and the cells to check. */
export class UnclearPictureError extends PuzzleError {
  constructor(
    message: string,
    readonly cells?: (number | null)[][],
    readonly doubts?: { row: number; column: number }[],
  ) {
    super('unclear_picture', message);
  }
}

export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Controls, marks of direction and other characters that act or hide instead of showing. Not tabs or line feeds. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cf}\p{Zl}\p{Zp}]/gu;
/** Many times quicker to look for. */
const NOT_ASCII = /[^\t\n -~]/;
const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Makes a text safe to show. The escapes are those of JSON, so that JSON keeps its meaning. */
export const printable = (text: string): string =>
  !NOT_ASCII.test(text) ? text : text.replace(UNPRINTABLE, (character) => character.split('').map(escapeUnit).join(''));

/** Quotes a caller's text for a message, cut short so that an error never echoes a whole upload. */
export const quote = (text: string): string =>
  printable(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));

/** Adds the code point of a character that may be invisible or look like another. */
export function describeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if (code > 32 && code < 127) return quote(character);
  return `${quote(character)} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}
