import { invalidRequest } from './errors.ts';

/** Generated clients send false or an empty list for a field that they leave out. */
export const isSet = <Value>(value: Value): value is NonNullable<Value> =>
  value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);

/** The value of whichever of two fields was sent. */
export function eitherField<Fields extends object, A extends keyof Fields & string, B extends keyof Fields & string>(
  fields: Fields,
  a: A,
  b: B,
): NonNullable<Fields[A] | Fields[B]> {
  const [first, second] = [fields[a], fields[b]];
  if (isSet(first) && isSet(second)) throw invalidRequest(`Send ${a} or ${b}, not both.`);
  const value = isSet(first) ? first : (second ?? first);
  if (value === undefined || value === null) throw invalidRequest(`Send ${a} or ${b}: both are missing.`);
  return value;
}

/** Like a spread, which on Node 20 gives every result a new hidden class, and so slows all the code that reads it. */
export const merge = <A extends object, B extends object, C extends object = object>(a: A, b: B, c?: C): A & B & C =>
  Object.assign({}, a, b, c);

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/**
 * Lays one part of a request over another. The upper wins, unless it is null or empty, which generated clients send for
 * what they leave out. But `constraints` add up, so that no rule is lost.
 */
export function overlay(lower: object, upper: Record<string, unknown>): Record<string, unknown> {
  const kept = Object.entries(lower).flatMap(([name, value]) => {
    const over = upper[name];
    if (isEmpty(over)) return [[name, value]];
    if (name !== 'constraints' || !Array.isArray(value) || !Array.isArray(over)) return [];
    return [[name, JSON.stringify(value) === JSON.stringify(over) ? over : [...value, ...over]]];
  });
  return { ...upper, ...Object.fromEntries(kept) };
}
