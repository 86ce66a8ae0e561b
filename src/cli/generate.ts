import type { Command } from 'commander';
import { chooseSeed } from '../solver/generate/seeds.ts';
import { type GridKind, KIND_NAMES, KINDS } from '../solver/kinds.ts';
import { RULE_NAMES } from '../solver/model/rules.ts';
import { bookTask } from '../tasks/book.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Request } from '../tasks/task.ts';
import { checkRequest } from '../tasks/task.ts';
import { answersOf, batchOf, workersOf, writeBatch } from './batch.ts';
import { checkBook, writeBook } from './book.ts';
import { addFlags, type Flags, optionsOf, refuseStrayFlags, withExamples } from './flags.ts';
import { reporting, runTask } from './run.ts';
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
    addFlags(command, tasks, ['json', 'ndjson', 'svg', 'tsv', 'pdf'], ['kind', ...optionsForOthers(kind)]);
    withExamples(command, ...examplesOf(kind));
  }

  const fromWords = generate
    .command('cryptarithm')
    .description('Make cryptarithms from a word list.')
    .argument('[file or words...]', 'A file of words, or the words themselves. With none, or -, standard input.')
    .action((words: string[], flags: Flags) =>
      runTask(generateCryptarithms, flags, async () => (words.length > 1 ? words.join(' ') : readSource(words[0]))),
    );
  withExamples(
    addFlags(fromWords, [generateCryptarithms], ['json', 'ndjson']),
    'cryptogrid generate cryptarithm send more money',
    'cryptogrid generate cryptarithm send more money --json | cryptogrid book > sums.pdf',
    'cryptogrid generate cryptarithm words.txt --operand-count 3 --limit 10',
  );
}

/** The parts of an order that only other kinds take. */
function optionsForOthers(name: GridKind): string[] {
  const { rules } = KINDS[name];
  return [
    ...RULE_NAMES.filter((rule) => !rules.includes(rule)),
    ...(rules.includes('holes') ? [] : ['rows', 'columns', 'keepEnds']),
    ...(rules.includes('cages') ? [] : ['variant', 'link']),
  ];
}

function generateGrids(flags: Flags): Promise<void> {
  return reporting(flags, async () => {
    const { pdf, ...rest } = flags;
    const orderFlags = pdf ? Object.fromEntries(Object.entries(rest).filter(([name]) => !isForBooks(name))) : rest;
    const isBatch = flags.count !== undefined || flags.ndjson || flags.tsv || pdf;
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
  });
}

const isForBooks = (flag: string) => flag in bookTask.options && !(flag in generateGrid.options);

async function printOrder(request: Request, flags: Flags): Promise<void> {
  checkBook(flags, Number(request.count ?? 1));
  const made: { puzzle: object; rating?: number }[] = [];
  for await (const { text } of answersOf(batchOf('generateGridBatch', request), 'ndjson', workersOf(flags))) {
    for (const line of text.split('\n').slice(0, -1)) {
      const { puzzle, rating, error } = JSON.parse(line);
      if (error) throw new Refusal(error.code, `Puzzle ${made.length + 1}: ${error.detail}`);
      made.push({ puzzle, rating });
    }
  }
  made.sort((a, b) => (a.rating ?? 0) - (b.rating ?? 0));
  await writeBook({ puzzles: made.map(({ puzzle }) => puzzle) }, flags);
}
