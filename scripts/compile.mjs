// Makes the JavaScript in dist/ from src/. It checks no types, so it takes only a moment after an edit.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const [SOURCE, OUTPUT] = ['src', 'dist'].map((name) => join(ROOT, name));
const ENGINES = join(SOURCE, 'solver/sudoku/engines');
const ASSEMBLY = join(ENGINES, 'assembly');

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function compile() {
  const kernelBuiltAt = changedAt(join(ENGINES, 'kernel.generated.ts'));
  if (filesIn(ASSEMBLY, /\.ts$/).some((file) => changedAt(file) >= kernelBuiltAt)) {
    execFileSync(process.execPath, [join(ROOT, 'scripts/build-kernel.mjs')], { stdio: 'inherit' });
  }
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
    input: filesIn(SOURCE, /\.ts$/).filter((file) => !file.startsWith(ASSEMBLY)),
    output: { ...output, preserveModules: true, preserveModulesRoot: SOURCE },
  });
  // Loading hundreds of modules one by one would double the time that the command, and each thread, takes to start.
  await build({ ...shared, input: { cli: join(SOURCE, 'cli.ts'), worker: join(SOURCE, 'pool/worker.ts') }, output });
}
