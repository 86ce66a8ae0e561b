import { z } from 'zod';
import { usableCores } from '../pool/cpu-quota.ts';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { formatCount, quote } from '../solver/core/errors.ts';
import { LARGE_BODY_LIMIT, MIB } from '../tasks/decode.ts';

const DAY_MS = 86_400_000;

function whole(least: number, most: number) {
  const error = `must be a whole number from ${formatCount(least)} to ${formatCount(most)}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
}

const milliseconds = (byDefault: number) => whole(1, DAY_MS).default(byDefault);
const isOrigin = (text: string) => text === '*' || (URL.canParse(text) && new URL(text).origin === text);
const NETWORK = z.union([z.enum(['loopback', 'linklocal', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const isNetwork = (text: string) => z.validate(NETWORK, text.trim()) && !text.trim().endsWith('/0');
const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

/** docs/operations.md says what each is for. */
const schema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(0, 65_535).default(3000),
  WORKERS: whole(1, 256).default(() => usableCores()),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  DEFAULT_TIMEOUT_MS: whole(1, DAY_MS).optional(),
  MAX_TIMEOUT_MS: milliseconds(60_000),
  BATCH_TIMEOUT_MS: milliseconds(300_000),
  QUEUE_SIZE: whole(0, 100_000).default(64),
  QUEUE_BYTES: whole(LARGE_BODY_LIMIT, Number.MAX_SAFE_INTEGER).default(128 * MIB),
  UPLOAD_TIMEOUT_MS: milliseconds(30_000),
  READER_TIMEOUT_MS: milliseconds(15_000),
  STUCK_WORKER_MS: milliseconds(15_000),
  SHUTDOWN_GRACE_MS: whole(0, DAY_MS).default(5000),
  TRUST_PROXY: z
    .string()
    .refine(
      (text) => text.split(',').every(isNetwork),
      'must be addresses, or ranges such as 10.0.0.0/8, between commas',
    )
    .default('loopback,uniquelocal'),
  CORS_ORIGINS: z
    .string()
    .transform((text) => text.split(',').map((origin) => origin.trim()))
    .refine((origins) => origins.every(isOrigin), 'must be *, or origins such as https://example.com between commas')
    .default([]),
});

export const SETTING_NAMES = Object.keys(schema.shape);

export type Settings = Required<z.output<typeof schema>>;

export class SettingsError extends Error {}

/** An empty variable counts as unset. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]));
  const parsed = schema.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path: [name], message }) => `${String(name)} ${message}, not ${quote(given[String(name)] ?? '')}.`,
    );
    throw new SettingsError(faults.join('\n'));
  }
  const { MAX_TIMEOUT_MS, DEFAULT_TIMEOUT_MS: byDefault = Math.min(DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS) } = parsed.data;
  if (byDefault > MAX_TIMEOUT_MS) throw new SettingsError('DEFAULT_TIMEOUT_MS must not be above MAX_TIMEOUT_MS.');
  return { ...parsed.data, DEFAULT_TIMEOUT_MS: byDefault };
}
