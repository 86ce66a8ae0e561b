// The WebAssembly module, written in AssemblyScript. ../instance.ts loads it, and ../search.ts says how it works.

export { FORM_LENGTH, least, MAX_EQUATIONS, MAX_FORMS, most, signs, starts, weights } from './equations';
export { digits, search } from './search';
