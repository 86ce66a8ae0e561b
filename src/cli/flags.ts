import { type Command, Option } from 'commander';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Format, Task } from '../tasks/task.ts';
import { fieldSchemas, parseOptions } from '../tasks/validate.ts';

export type Flags = Record<string, string | boolean | undefined>;

const FORMAT_FLAGS = {
  json: 'Answer in JSON, as the service does.',
  ndjson: 'Stream one line of JSON for each solution.',
  svg: 'Draw the puzzle.',
};

const flagFor = (option: string) => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Gives a command a flag for each option of its tasks, and for each way to answer. */
export function addFlags(command: Command, oneOrMore: Task | Task[], { svg = false, except = '' } = {}): Command {
  const tasks = [oneOrMore].flat();
  const owners = new Map(tasks.flatMap((task) => Object.keys(task.options).map((name) => [name, task])));
  owners.delete(except);
  for (const [name, task] of owners) {
    const { type, description, default: byDefault, enum: choices } = fieldSchemas(task)[name];
    const flag = flagFor(name);
    if (name === 'timeoutMs') {
      command.option(`${flag} <number>`, `Milliseconds allowed for each puzzle. Default ${DEFAULT_TIMEOUT_MS}.`);
    } else if (type === 'object') {
      command.option(`${flag} <pairs>`, description ?? '', (pairs, earlier) =>
        earlier ? `${earlier},${pairs}` : pairs,
      );
    } else if (type !== 'boolean') {
      const value = choices?.join('|') ?? (type === 'integer' ? 'number' : type === 'array' ? 'json' : 'text');
      command.option(`${flag} <${value}>`, description + (byDefault === undefined ? '' : ` Default ${byDefault}.`));
    } else if (byDefault) {
      command.addOption(new Option(flag).hideHelp()).option(flag.replace('--', '--no-'), `Turn off: ${description}`);
    } else {
      command.option(flag, description);
    }
  }
  const names = Object.keys(FORMAT_FLAGS);
  for (const [format, description] of Object.entries(FORMAT_FLAGS)) {
    if (format === 'svg' ? !svg : !tasks.some(({ formats }) => formats.includes(format as Format))) continue;
    command.addOption(new Option(`--${format}`, description).conflicts(names.filter((other) => other !== format)));
  }
  return command;
}

export const formatOf = (flags: Flags): Format =>
  (Object.keys(FORMAT_FLAGS).find((name) => flags[name]) as Format) ?? 'text';

/** Only `grid` has several tasks, and so flags that may not suit the one chosen. */
function whatItNeeds(flag: string): string {
  if (flag in FORMAT_FLAGS || flag in TASKS.solveGrid.options) return 'needs --solve';
  return flag in TASKS.solveGridBatch.options ? 'needs --batch' : 'does not go with --solve or --batch';
}

export function optionsOf(task: Task, flags: Flags): Record<string, unknown> {
  const given = Object.entries(flags).filter(([name, value]) => value !== undefined && !(name in FORMAT_FLAGS));
  const format = formatOf(flags);
  const stray = task.formats.includes(format) ? given.find(([name]) => !(name in task.options))?.[0] : format;
  if (stray) throw new Refusal('invalid_request', `${flagFor(stray)} ${whatItNeeds(stray)}.`);
  return parseOptions(
    task,
    given.map(([name, value]): [string, string] => [name, String(value)]),
  );
}
