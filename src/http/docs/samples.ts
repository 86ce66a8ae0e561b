import pino from 'pino';
import { TASKS } from '../../tasks/catalogue.ts';
import { type Problem, problem } from '../../tasks/problem.ts';
import { MEDIA_TYPES } from '../../tasks/task.ts';
import { buildApp } from '../app.ts';
import { ROUTES, type Route } from '../routes.ts';
import { Service } from '../service.ts';
import { BODY_LIMIT, readSettings } from '../settings.ts';

/** What the service really answers, for the examples in the OpenAPI document. */
export interface Samples {
  /** By path and media type. */
  answers: Record<string, Record<string, unknown>>;
  problems: Problem[];
}

/** No quick request brings these about. */
const UNPROVOKED = [
  problem('request_timeout', 'The request took too long to arrive.'),
  problem('internal', 'The service failed on this request.'),
];

async function answersOf(url: string, { path, task, examples, sampleOptions }: Route) {
  const answers: Record<string, unknown> = {};
  const body = JSON.stringify({ ...Object.values(examples)[0], ...sampleOptions });
  for (const format of TASKS[task].formats.filter((each) => each !== 'pdf')) {
    const accept = MEDIA_TYPES[format];
    const response = await fetch(url + path, { method: 'POST', body, headers: { accept } });
    const text = await response.text();
    if (!response.ok) throw new Error(`The first example of ${path} is refused: ${text}`);
    answers[accept] = format === 'json' ? JSON.parse(text) : text;
  }
  return answers;
}

async function refusalsOf(url: string): Promise<Problem[]> {
  const requests: RequestInit[] = [
    { body: '{"puzzle": "SEND+MORE=MONEY", "base": 1}' },
    { headers: { accept: 'image/png' } },
    { body: 'A'.repeat(BODY_LIMIT + 1) },
    { headers: { 'content-type': 'image/png' } },
    { body: 'SEND+=MONEY' },
    { headers: { cookie: 'A'.repeat(20_000) } },
  ];
  const refused = requests.map((request) => fetch(`${url}/cryptarithm`, { method: 'POST', ...request }));
  return Promise.all(refused.map(async (response) => (await response).json()));
}

/** Starts a service of its own on loopback, and asks it. */
export async function takeSamples(workerUrl: URL): Promise<Samples> {
  const logger = pino({ level: 'error' });
  const service = new Service(readSettings({ WORKERS: '1' }), (err) => logger.error({ err }), workerUrl);
  const app = await buildApp(service, logger);
  try {
    const url = await app.listen({ host: '127.0.0.1', port: 0 });
    const notReady = await (await fetch(`${url}/ready`)).json();
    await service.start();
    // The other metrics vary from run to run.
    const workers = await service.metrics.registry.getSingleMetricAsString('cryptogrid_workers');
    const answers: Samples['answers'] = { '/metrics': { [MEDIA_TYPES.text]: workers } };
    for (const route of ROUTES) answers[route.path] = await answersOf(url, route);
    return { answers, problems: [notReady, ...(await refusalsOf(url)), ...UNPROVOKED] };
  } finally {
    await app.close();
  }
}
