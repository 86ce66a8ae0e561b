import { parse } from 'node:path';
import { isatty } from 'node:tty';
import type { Command } from 'commander';
import { type BatchEntry, batchLines } from '../solver/core/batch.ts';
import { Budget, DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { invalidRequest, quote } from '../solver/core/errors.ts';
import { splitCryptarithms } from '../solver/cryptarithm/reading/split.ts';
import { KIND_NAMES } from '../solver/kinds.ts';
import { hasLink, isFPuzzles } from '../solver/link/packing.ts';
import { bookTask } from '../tasks/book.ts';
import { type BookRequest, bookList, checkWorked, MAX_BOOK_PUZZLES } from '../tasks/book-schema.ts';
import { gridBatchTask } from '../tasks/grid-batch.ts';
import { JSON_START, parseFields, parseJson } from '../tasks/json.ts';
import { Refusal } from '../tasks/problem.ts';
import { checkRequest } from '../tasks/task.ts';
import { NO_DEADLINE } from './batch.ts';
import { isCryptarithm } from './family.ts';
import { addFlags, type Flags, optionsOf, withExamples } from './flags.ts';
import { isJsonLines, jsonPuzzles } from './json-input.ts';
import { answerRequest } from './run.ts';
import { readSource } from './source.ts';
import { terminal } from './terminal.ts';

/** Any other text that starts with a bracket is a grid from a program. */
const LIST_START = /^\s*\[\s*(\{\s*"|"[^"]{9})/;

export function addBookCommand(program: Command): void {
  const command = program
    .command('book')
    .description('Print puzzles as a PDF, with their solutions at the back.')
    .argument(
      '[files...]',
      'Many grids or cryptarithms as text, or as JSON. With none, or -, standard input. Of several files, each is a ' +
        'section that bears its name.',
    )
    .option(
      '--kind <choice>',
      `The rules of grids that come as text. One of ${KIND_NAMES.join(', ')}, auto. Default sudoku.`,
    )
    .option('--cryptarithm', 'Read text as cryptarithms, even if it could be grids.')
    .action(async (files: string[], flags: Flags) => {
      if (flags.kind && flags.cryptarithm) throw invalidRequest('--kind is for grids, not for cryptarithms.');
      checkBook(flags);
      await writeBook(await contentsOf(files, flags), flags);
    });
  withExamples(
    addFlags(command, [bookTask], []),
    "cryptogrid book puzzles.txt --title 'Week 1' --per-page 6 > book.pdf",
    'cryptogrid book Easy.txt Hard.txt --paper 6x9in --gutter 0.25in --title-page > book.pdf',
    'cryptogrid generate hidato --size 6 --count 8 --json | cryptogrid book --paper letter > book.pdf',
  );
}

/** Refuses what is wrong before any work is done. */
export function checkBook(flags: Flags, count = 0, flag = '--count'): void {
  if (count > MAX_BOOK_PUZZLES) {
    throw new Refusal('too_large', `A book has at most ${MAX_BOOK_PUZZLES} puzzles. Lower ${flag}.`);
  }
  if (isatty(1)) throw invalidRequest('A PDF is not for a terminal. Add > book.pdf to the command.');
  checkWorked(checkRequest(bookTask, { ...optionsOf(bookTask, flags), puzzles: [] }) as BookRequest);
}

export async function writeBook(fields: Record<string, unknown>, flags: Flags): Promise<void> {
  const request = checkRequest(bookTask, { ...fields, ...optionsOf(bookTask, flags) });
  const { puzzles = [], sections = [] } = request as BookRequest;
  const count = Math.max(1, [...puzzles, ...sections.flatMap((section) => section.puzzles)].length);
  terminal.begin();
  await answerRequest(
    bookTask,
    { ...request, timeoutMs: count * (request.timeoutMs ?? DEFAULT_TIMEOUT_MS) },
    { pdf: true },
  );
}

async function contentsOf(files: string[], flags: Flags): Promise<Record<string, unknown>> {
  if (files.length <= 1) return puzzlesIn(await readSource(files[0]), flags);
  const sections: unknown[] = [];
  for (const file of files) {
    const { puzzles, sections: own, ...options } = puzzlesIn(await readSource(file), flags);
    const [stray] = Object.keys(options);
    if (stray) throw invalidRequest(`${quote(file)} sets ${quote(stray)}. One of several files may hold only puzzles.`);
    sections.push(own ?? { title: parse(file).name, puzzles });
  }
  return { sections: sections.flat() };
}

function puzzlesIn(text: string, { kind, cryptarithm }: Flags): Record<string, unknown> {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === 0) return { puzzles: [] };
  if (isJsonLines(lines)) {
    // A stream of cryptarithms ends with its summary.
    return { puzzles: lines.map(parseFields).filter(({ result }) => typeof result !== 'object') };
  }
  if (isFPuzzles(text)) return { puzzles: [{ text }] };
  if (JSON_START.test(text)) return jsonPuzzles(text);
  if (LIST_START.test(text)) return bookList(parseJson(text, 'The list of puzzles', 'Mend it.'));
  const request = checkRequest(gridBatchTask, { text, kind });
  const sums = kind || hasLink(text) ? [] : splitCryptarithms(text, {}, new Budget(NO_DEADLINE));
  if (sums.length > 0 && (cryptarithm || isCryptarithm(sums[0].text))) return { puzzles: withCodes(sums, text) };
  return { puzzles: gridBatchTask.split(request, NO_DEADLINE).map(({ text }) => ({ text, kind })) };
}

/** `generate` writes the code of a puzzle in a comment under it. */
function withCodes(sums: BatchEntry[], text: string): object[] {
  const puzzles = sums.map((sum): { puzzle: string; code?: string } => ({ puzzle: sum.text }));
  for (const { number, text: note } of batchLines(text)) {
    const code = /^\s*#\s*code:(.*)/i.exec(note)?.[1].trim();
    if (!code) continue;
    const above = puzzles[sums.findLastIndex(({ line = 0 }) => line < number)];
    if (!above || above.code) throw invalidRequest(`The code on line ${number} needs a puzzle of its own above it.`);
    above.code = code;
  }
  return puzzles;
}
