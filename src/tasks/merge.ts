/** Like a spread, which on Node 20 gives every result a new hidden class, and so slows all the code that reads it. */
export const merge = <A extends object, B extends object, C extends object = object>(a: A, b: B, c?: C): A & B & C =>
  Object.assign({}, a, b, c);
