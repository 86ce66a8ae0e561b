import * as z from 'zod/mini';
import { parse } from '../saved/store.ts';

const Fields = z.record(z.string(), z.unknown());
export type Fields = z.infer<typeof Fields>;

/** The page needs every solution in full, whatever a pasted request asks for. */
const SHAPES_THE_ANSWER = ['limit', 'timeoutMs', 'countOnly', 'compact', 'restate', 'rate'];

/** The puzzle in a text that is JSON: the body of a request, or a generator's answer. */
export function pastedFields(text: string): Fields | undefined {
  const whole = parse(Fields, text);
  const fields = Fields.safeParse(whole?.puzzle).data ?? whole;
  return fields && Object.fromEntries(Object.entries(fields).filter(([name]) => !SHAPES_THE_ANSWER.includes(name)));
}

export const statesCryptarithm = ({ puzzle, operands }: Fields): boolean => (puzzle ?? operands) !== undefined;
