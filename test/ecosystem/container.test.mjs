import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseLines, SOLVED, SUDOKU } from '../support/app.mjs';
import { pictureOf } from '../support/pictures.mjs';
import { copyProject, findProgram, run, scratchFolder } from '../support/programs.mjs';
import { CLI, ENDLESS, ROOT, startServer } from '../support/server.mjs';

const [folder, removeFolder] = scratchFolder();
afterAll(removeFolder);

test('the compose file is valid, and puts replicas behind nginx', () => {
  const [program, ...args] = findProgram('docker-compose') ? ['docker-compose'] : ['docker', 'compose'];
  const { services } = JSON.parse(run(program, [...args, 'config', '--format', 'json'], { cwd: ROOT }));
  expect(services.cryptogrid.deploy.replicas).toBeGreaterThan(1);
  expect(services.nginx.volumes[0].source).toBe(join(ROOT, 'deploy/nginx.conf'));
});

/** Carries out the Dockerfile in plain folders, one for each stage, with this Node. */
function replayDockerfile() {
  const context = join(folder, 'context');
  copyProject(context);
  const image = { stages: [], env: {} };
  for (const line of readFileSync(join(ROOT, 'Dockerfile'), 'utf8').split('\n')) {
    const [instruction, ...words] = line.split(' ');
    const cwd = image.stages.at(-1);
    if (instruction === 'FROM') {
      image.stages.push(join(folder, `stage-${image.stages.length}`));
      mkdirSync(image.stages.at(-1));
    } else if (instruction === 'COPY') {
      const from = words[0].startsWith('--from') && words.shift() ? image.stages[0] : context;
      const target = words.pop();
      for (const source of words) {
        const to = join(cwd, target.endsWith('/') ? basename(source) : target);
        cpSync(join(from, source.replace('/app/', '')), to, { recursive: true, verbatimSymlinks: true });
      }
    } else if (instruction === 'RUN') {
      run('sh', ['-c', words.join(' ')], { cwd });
    } else if (instruction === 'ENV') {
      Object.assign(image.env, Object.fromEntries(words.map((word) => word.split('='))));
    } else if (instruction === 'CMD' || instruction === 'HEALTHCHECK') {
      image[instruction] = JSON.parse(line.slice(line.indexOf('[')));
    }
  }
  return image;
}

test("the Dockerfile's steps give a service that passes its health check", { timeout: 600_000 }, async () => {
  const { stages, env, CMD, HEALTHCHECK } = replayDockerfile();
  const cwd = stages.at(-1);
  expect(env.HOST).toBe('0.0.0.0');
  expect(existsSync(join(cwd, 'node_modules/typescript'))).toBe(false);
  const server = await startServer({ NODE_ENV: env.NODE_ENV }, { command: CMD, cwd });
  const check = () =>
    run(HEALTHCHECK[0], HEALTHCHECK.slice(1), { env: { ...process.env, PORT: new URL(server.url).port } });
  try {
    expect((await (await server.post('/grid/generate', { size: 16 })).json()).size).toBe(16);
    expect(await (await fetch(`${server.url}/play`)).text()).toContain('<script type="module">');
    const scanned = await fetch(`${server.url}/grid/solve?compact`, { method: 'POST', body: await pictureOf(SUDOKU) });
    expect((await scanned.json()).solutions).toEqual([SOLVED]);
    expect(check).not.toThrow();
  } finally {
    await server.stop();
  }
  expect(check).toThrow();
});

test('as PID 1, it drains on SIGTERM and exits 0', async () => {
  const namespace = ['unshare', ...(process.getuid() === 0 ? [] : ['--map-root-user']), '--pid', '--kill-child'];
  const server = await startServer(
    { SHUTDOWN_GRACE_MS: '100' },
    { command: [...namespace, process.execPath, CLI, 'serve'] },
  );
  try {
    expect(parseLines(server.log())[0].pid).toBe(1);
    const accepted = server.post('/grid/solve', ENDLESS);
    await server.untilMetric('workers_busy', 1);
    const { pid } = server.child;
    process.kill(Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')), 'SIGTERM');
    expect((await (await accepted).json()).status).toBe('timeout');
    expect(await server.exited).toEqual([0, null]);
  } finally {
    await server.stop();
  }
});
