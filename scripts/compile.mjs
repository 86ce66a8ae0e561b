// Makes the JavaScript in dist/ from src/. It checks no types, so it takes only a moment after an edit.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const [SOURCE, OUTPUT] = ['src', 'dist'].map((name) => join(ROOT, name));
const BUNDLED = ['zod', '@exodus/bytes', 'lz-string'];
const SHARED_ASSEMBLY = join(SOURCE, 'solver/core/assembly');
const IN_ASSEMBLY = /[\\/]assembly[\\/][^\\/]+$/;

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** Compiling a kernel takes seconds, so its module ends with a hash of what it was made from. */
function renewKernel(assembly) {
  const [script, target] = [join(ROOT, 'scripts/build-kernel.mjs'), join(assembly, '../kernel.generated.ts')];
  const hash = createHash('sha256');
  const sources = [SHARED_ASSEMBLY, assembly].flatMap((folder) => filesIn(folder, /\.ts$/).sort());
  for (const file of [script, ...sources]) hash.update(readFileSync(file));
  const stamp = `// Made from ${hash.digest('hex')}\n`;
  if (existsSync(target) && readFileSync(target, 'utf8').endsWith(stamp)) return;
  execFileSync(process.execPath, [script, dirname(assembly)], { stdio: 'inherit' });
  appendFileSync(target, stamp);
}

export async function compile() {
  for (const entry of filesIn(SOURCE, /assembly[\\/]kernel\.ts$/)) renewKernel(dirname(entry));
  for (const file of existsSync(OUTPUT) ? filesIn(OUTPUT, /\.js(\.map)?$/) : []) rmSync(file);

  const shared = {
    cwd: ROOT,
    platform: 'node',
    tsconfig: join(ROOT, 'tsconfig.json'),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
  };
  const output = { dir: OUTPUT, sourcemap: true, sourcemapExcludeSources: true };
  await build({
    ...shared,
    input: filesIn(SOURCE, /\.ts$/).filter((file) => !IN_ASSEMBLY.test(file) && !file.startsWith(join(SOURCE, 'web'))),
    output: { ...output, preserveModules: true, preserveModulesRoot: SOURCE },
  });
  // Loading our modules and these packages' one by one would double the time that the command, and each thread, takes to start.
  const external = (id) => !BUNDLED.some((name) => id.startsWith(name)) && shared.external(id);
  await build({
    ...shared,
    external,
    input: { cli: join(SOURCE, 'cli.ts'), worker: join(SOURCE, 'pool/worker.ts') },
    output,
  });
  const notices = BUNDLED.map((name) => `${name}\n\n${readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'))}`);
  writeFileSync(
    join(OUTPUT, 'THIRD-PARTY-NOTICES.txt'),
    `The command's bundle holds these packages.\n\n${notices.join('\n')}`,
  );
  // npx sets this only when it first links the folder.
  chmodSync(join(OUTPUT, 'cli.js'), 0o755);
}
