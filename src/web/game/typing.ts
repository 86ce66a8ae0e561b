import type { Diagram } from './diagram.ts';

/** The values of a magic square reach 10¹². */
const ANY_INTEGER = /^-?(0|[1-9]\d{0,11}|10{12})?$/;

export interface Typed {
  text: string;
  /** Undefined while the text is only the start of a value. */
  value?: number;
  /** Another character could make it a longer value. */
  mayGrow: boolean;
}

function read({ values, spell }: Diagram, text: string): Typed | undefined {
  if (!values) {
    if (!ANY_INTEGER.test(text) || text === '-0') return undefined;
    return { text, value: text === '-' ? undefined : Number(text), mayGrow: text !== '0' };
  }
  const starting = values.filter((value) => spell(value).startsWith(text));
  if (starting.length === 0) return undefined;
  const value = starting.find((each) => spell(each) === text);
  return { text, value, mayGrow: starting.some((each) => each !== value) };
}

/** A character goes on the end of what was typed before if that can still be a value, and else starts a new one. */
export function type(diagram: Diagram, before: string, character: string): Typed | undefined {
  const upper = character.toUpperCase();
  return read(diagram, before + upper) ?? read(diagram, upper);
}
