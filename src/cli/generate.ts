import type { Command } from 'commander';
import { describeSearch } from '../render/text.ts';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { overlay } from '../solver/core/fields.ts';
import { chooseSeed } from '../solver/generate/seeds.ts';
import { type GridKind, KIND_NAMES, KINDS } from '../solver/kinds.ts';
import { RULE_NAMES } from '../solver/model/rules.ts';
import { bookTask } from '../tasks/book.ts';
import { MAX_BOOK_PUZZLES } from '../tasks/book-schema.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { runOrder } from '../tasks/cryptarithm.ts';
import { decodeRaw } from '../tasks/decode.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Request } from '../tasks/task.ts';
import { checkRequest } from '../tasks/task.ts';
import { answersOf, batchOf, workersOf, writeBatch } from './batch.ts';
import { checkBook, writeBook } from './book.ts';
import { addFlags, type Flags, optionsOf, refuseStrayFlags, withExamples } from './flags.ts';
import { runTask } from './run.ts';
import { readSource } from './source.ts';
import { terminal } from './terminal.ts';

const { generateGrid, generateGridBatch, generateCryptarithms } = TASKS;

const EXAMPLES: Partial<Record<GridKind, string[]>> = {
  sudoku: [
    '--difficulty hard --count 30 --pdf > book.pdf',
    '--difficulty medium --symmetry half-turn --seed 2027-01-01',
    '--variant killer --svg --no-caption > killer.svg',
    '--variant thermo --difficulty hard --count 6 --pdf > thermo.pdf',
    '--count 100 --rate --tsv > puzzles.tsv',
  ],
  numbrix: ['--pattern ring', '--rows 5 --columns 8 --keep-ends --json'],
  hidato: ['--size 7 --keep-ends --difficulty medium'],
  magic: ['--size 4', '--size 3 --values 0..8'],
};

const examplesOf = (kind: GridKind) =>
  (EXAMPLES[kind] ?? ['--size 6']).map((flags) => `cryptogrid generate ${kind} ${flags}`);

export function addGenerateCommands(program: Command): void {
  const generate = withExamples(
    program.command('generate').description('Make puzzles with exactly one solution.'),
    ...KIND_NAMES.map((kind) => examplesOf(kind)[0]),
    'cryptogrid generate cryptarithm send more money',
  );

  for (const kind of KIND_NAMES) {
    const command = generate
      .command(kind)
      .description(`Make ${kind} puzzles.`)
      .action((flags: Flags) => generateGrids({ ...flags, kind }));
    const tasks = [generateGrid, generateGridBatch, bookTask];
    addFlags(command, tasks, ['json', 'ndjson', 'svg', 'tsv', 'pdf'], ['kind', 'worked', ...optionsForOthers(kind)]);
    withExamples(command, ...examplesOf(kind));
  }

  const cryptarithm = generate
    .command('cryptarithm')
    .description('Make cryptarithms to order, or find those in a word list.')
    .argument(
      '[file or words...]',
      'A file of words, or the words themselves. With none, any that are piped in, or else common ones.',
    )
    .action(async (words: string[], flags: Flags) => {
      if (flags.pdf) return printCryptarithms(words, flags);
      refuseStrayFlags(generateCryptarithms, flags, () => 'needs --pdf');
      await runTask(generateCryptarithms, flags, () => readWords(words, flags));
    });
  withExamples(
    addFlags(cryptarithm, [generateCryptarithms, bookTask], ['json', 'ndjson', 'pdf']),
    'cryptogrid generate cryptarithm send more money',
    'cryptogrid generate cryptarithm words.txt --operand-count 3 --limit 10',
    'cryptogrid generate cryptarithm --limit 12 --seed 2027-01-01 --pdf > sums.pdf',
    "cryptogrid generate cryptarithm --difficulty hard --phrase 'near the sea'",
    'cryptogrid generate cryptarithm --style skeleton --working multiplication --digits 3',
    'cryptogrid generate cryptarithm --key BLACKHORSE --working division',
    'cryptogrid generate cryptarithm --number-words en --allow-repeats',
  );
}

/** Standard input is not waited for if it is a terminal, or if the order has no use for words. */
async function readWords(words: string[], { style, key, numberWords }: Flags): Promise<string> {
  if (words.length > 1) return words.join(' ');
  const takesWords = !numberWords && (style ? style === 'words' : !key);
  if (words.length === 0) return takesWords && !process.stdin.isTTY ? readSource() : '';
  const text = await readSource(words[0]);
  if (text.trim() === '') throw new Refusal('empty_puzzle', 'There are no words. Send a list such as SEND MORE MONEY.');
  return text;
}

async function printCryptarithms(words: string[], flags: Flags): Promise<void> {
  const options = checkRequest(generateCryptarithms, optionsOf(generateCryptarithms, flags));
  checkBook(flags, Number(options.limit ?? 0), '--limit');
  const order = checkRequest(
    generateCryptarithms,
    overlay(decodeRaw(generateCryptarithms, await readWords(words, flags)), options),
  );
  const defaults =
    order.text || order.words || order.numberWords ? { limit: MAX_BOOK_PUZZLES } : { difficulty: 'mixed' as const };
  const budget = {
    timeoutMs: Number(order.limit ?? 1) * (order.timeoutMs ?? DEFAULT_TIMEOUT_MS),
    shouldStop: terminal.tick,
  };
  terminal.begin();
  const made = runOrder(
    { ...defaults, ...order, rate: true, countOnly: false },
    { budget, onProgress: terminal.setProgress },
  );
  if (made.status === 'timeout') throw new Refusal('generation_timeout', describeSearch(made, 'puzzle'));
  if (made.count === 0) throw new Refusal('invalid_request', describeSearch(made, 'puzzle'));
  await writeBook({ puzzles: made.puzzles.sort(byRating) }, flags);
}

const byRating = (a: { rating?: number }, b: { rating?: number }) => (a.rating ?? 0) - (b.rating ?? 0);

/** The parts of an order that only other kinds take. */
function optionsForOthers(name: GridKind): string[] {
  const { rules } = KINDS[name];
  return [
    ...RULE_NAMES.filter((rule) => !rules.includes(rule)),
    ...(rules.includes('holes') ? [] : ['rows', 'columns', 'keepEnds']),
    ...(rules.includes('cages') ? [] : ['variant', 'link']),
  ];
}

async function generateGrids(flags: Flags): Promise<void> {
  const { pdf, ...rest } = flags;
  const orderFlags = pdf ? Object.fromEntries(Object.entries(rest).filter(([name]) => !isForBooks(name))) : rest;
  const isBatch = flags.count !== undefined || flags.difficulty === 'mixed' || flags.ndjson || flags.tsv || pdf;
  refuseStrayFlags(isBatch ? generateGridBatch : generateGrid, orderFlags, (flag) => {
    if (isForBooks(flag)) return 'needs --pdf';
    return isBatch ? 'is for an SVG, which shows one puzzle' : 'needs --count';
  });
  if (!isBatch) return runTask(generateGrid, flags, async () => '');
  const defaults = {
    seed: chooseSeed(),
    difficulty: pdf && !flags.minRating && !flags.maxRating && !flags.needs ? 'mixed' : undefined,
  };
  const request = checkRequest(generateGridBatch, { ...defaults, ...optionsOf(generateGridBatch, flags) });
  terminal.begin();
  if (pdf) return printOrder(request, flags);
  await writeBatch(batchOf('generateGridBatch', request), flags, workersOf(flags), 'could not be made');
}

const isForBooks = (flag: string) => flag in bookTask.options && !(flag in generateGrid.options);

async function printOrder(request: Request, flags: Flags): Promise<void> {
  checkBook(flags, Number(request.count ?? 1));
  const made: { puzzle: object; rating?: number }[] = [];
  for await (const { body } of answersOf(batchOf('generateGridBatch', request), 'ndjson', workersOf(flags))) {
    for (const line of new TextDecoder().decode(body).split('\n').slice(0, -1)) {
      const { puzzle, rating, error } = JSON.parse(line);
      if (error) throw new Refusal(error.code, `Puzzle ${made.length + 1}: ${error.detail}`);
      made.push({ puzzle, rating });
    }
  }
  made.sort(byRating);
  await writeBook({ puzzles: made.map(({ puzzle }) => puzzle) }, flags);
}
