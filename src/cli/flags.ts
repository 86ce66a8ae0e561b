import { type Command, Option } from 'commander';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Format, Task } from '../tasks/task.ts';
import { fieldSchemas, parseOptions } from '../tasks/validate.ts';

export type Flags = Record<string, string | boolean | undefined>;

const FORMAT_FLAGS = {
  json: 'Answer in JSON, as the service does.',
  ndjson: 'Stream one line of JSON for each solution.',
  svg: 'Draw the grid.',
};

const flagFor = (option: string) => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Gives a command a flag for each option of a task, and for each way to answer. */
export function addFlags(command: Command, task: Task, { svg = false, except = '' } = {}): Command {
  for (const name of Object.keys(task.options).filter((option) => option !== except)) {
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
    if (format === 'svg' ? !svg : !task.formats.includes(format as Format)) continue;
    command.addOption(new Option(`--${format}`, description).conflicts(names.filter((other) => other !== format)));
  }
  return command;
}

export const formatOf = (flags: Flags): Format =>
  (Object.keys(FORMAT_FLAGS).find((name) => flags[name]) as Format) ?? 'text';

export function optionsOf(task: Task, flags: Flags): Record<string, unknown> {
  const given = Object.entries(flags).filter(([name, value]) => value !== undefined && !(name in FORMAT_FLAGS));
  const format = formatOf(flags);
  const stray = task.formats.includes(format) ? given.find(([name]) => !(name in task.options))?.[0] : format;
  if (stray)
    throw new Refusal('invalid_request', `${flagFor(stray)} needs ${stray === 'layout' ? '--batch' : '--solve'}.`);
  return parseOptions(
    task,
    given.map(([name, value]): [string, string] => [name, String(value)]),
  );
}
