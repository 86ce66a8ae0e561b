import { printBook } from './book-printing.ts';
import { bookFields, bookOptions } from './book-schema.ts';
import { singleTask } from './task.ts';

export const bookTask = singleTask({
  puzzle: bookFields,
  options: bookOptions,
  formats: ['pdf'],
  isLong: true,
  run: printBook,
});
