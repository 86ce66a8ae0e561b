import { type Command, Option } from 'commander';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { invalidRequest } from '../solver/core/errors.ts';
import type { Format, Task } from '../tasks/task.ts';
import { type OptionSchema, optionSchema, parseOptions } from '../tasks/text-options.ts';

export type Flags = Record<string, string | boolean | undefined>;

const FORMAT_FLAGS = {
  json: 'Answer in JSON, as the service does.',
  ndjson: 'Stream the answer as lines of JSON, each as soon as it is ready.',
  svg: 'Draw the puzzle.',
  pdf: 'Print the puzzles as a book.',
  tsv: 'Write one line for each puzzle: it, the status, the count, the first solution, and any rating.',
};

/** The help of `--no-…`, for each option that is on by default. */
const NEGATIONS: Record<string, string> = {
  caption: 'Leave out the caption under a picture.',
  distinct: 'Let different letters take the same digit.',
  solutions: 'Leave out the solutions at the back.',
};

export const flagFor = (option: string): string =>
  `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function flagsFor(name: string, schema: OptionSchema): Option[] {
  const { type, description = '', default: byDefault, items, enum: choices = items?.enum } = schema;
  const flag = flagFor(name);
  if (name === 'timeoutMs') {
    return [new Option(`${flag} <number>`, `Milliseconds allowed for each puzzle. Default ${DEFAULT_TIMEOUT_MS}.`)];
  }
  if (type === 'object') {
    const join = (pairs: string, earlier?: string) => (earlier ? `${earlier},${pairs}` : pairs);
    return [new Option(`${flag} <pairs>`, description).argParser(join)];
  }
  if (type !== 'boolean') {
    const isNumber = type === 'integer' || type === 'number';
    const value = choices ? (items ? 'a,b' : 'choice') : isNumber ? 'number' : type === 'array' ? 'json' : 'text';
    const list = choices ? ` ${items ? 'Any' : 'One'} of ${choices.join(', ')}.` : '';
    return [
      new Option(`${flag} <${value}>`, description + list + (byDefault === undefined ? '' : ` Default ${byDefault}.`)),
    ];
  }
  // Only the one that changes the default is listed. The other may still settle a question.
  const negation = new Option(flag.replace('--', '--no-'), NEGATIONS[name]);
  return [new Option(flag, description).hideHelp(byDefault === true), negation.hideHelp(!byDefault)];
}

/** Gives a command a flag for each option of its tasks, and for each way to answer. */
export function addFlags(
  command: Command,
  tasks: Task[],
  formats: (keyof typeof FORMAT_FLAGS)[],
  except: string[] = [],
): Command {
  const owners = new Map(tasks.flatMap((task) => Object.keys(task.options).map((name) => [name, task])));
  for (const name of except) owners.delete(name);
  for (const [name, task] of owners)
    for (const flag of flagsFor(name, optionSchema(task.options[name]))) command.addOption(flag);
  for (const format of formats) {
    const others = formats.filter((other) => other !== format);
    command.addOption(new Option(`--${format}`, FORMAT_FLAGS[format]).conflicts(others));
  }
  if (tasks.some((task) => 'split' in task)) {
    command.option('--workers <number>', 'Threads that share many puzzles. Default: one for each core.');
  }
  return command;
}

export const formatOf = (flags: Flags): Format =>
  (['json', 'ndjson', 'svg', 'pdf'] as const).find((name) => flags[name]) ?? 'text';

/** A command with several tasks has flags that may not suit the one chosen. */
export function refuseStrayFlags(task: Task, flags: Flags, cure: (flag: string) => string): void {
  const format = formatOf(flags);
  const suits = (name: string) =>
    name in task.options || name in FORMAT_FLAGS || (name === 'workers' && 'split' in task);
  const given = Object.keys(flags).filter((name) => flags[name] !== undefined);
  const stray = task.formats.includes(format) ? given.find((name) => !suits(name)) : format;
  if (stray) throw invalidRequest(`${flagFor(stray)} ${cure(stray)}.`);
}

/** The options that some flags set for a task. */
export function optionsOf(task: Task, flags: Flags): Record<string, unknown> {
  const given = Object.entries(flags).filter(([name, value]) => value !== undefined && name in task.options);
  return parseOptions(
    task,
    given.map(([name, value]): [string, string] => [name, String(value)]),
  );
}

/** Ends a command's help. */
export const withExamples = (command: Command, ...examples: string[]): Command =>
  command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
