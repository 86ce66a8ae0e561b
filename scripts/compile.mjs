// Brings dist/ up to date with src/, file by file and without checking types, so that it takes a moment after an edit.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const [SOURCE, OUTPUT, CONFIG] = ['src', 'dist', 'tsconfig.json'].map((name) => join(ROOT, name));
const ENGINES = join(SOURCE, 'solver/sudoku/engines');
const ASSEMBLY = join(ENGINES, 'assembly');

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isStale = (output, ...inputs) => inputs.some((input) => changedAt(input) >= changedAt(output));
const outputOf = (source) => join(OUTPUT, relative(SOURCE, source)).replace(/\.ts$/, '.js');

export async function compile() {
  if (isStale(join(ENGINES, 'kernel.generated.ts'), ...filesIn(ASSEMBLY, '.ts'))) {
    execFileSync(process.execPath, [fileURLToPath(new URL('build-kernel.mjs', import.meta.url))], { stdio: 'inherit' });
  }
  const sources = filesIn(SOURCE, '.ts').filter((source) => !source.startsWith(ASSEMBLY));
  const outputs = new Set(sources.map(outputOf));
  for (const file of existsSync(OUTPUT) ? filesIn(OUTPUT, '.js') : []) {
    if (outputs.has(file)) continue;
    for (const ending of ['.js', '.js.map', '.d.ts']) rmSync(file.replace(/\.js$/, ending), { force: true });
  }
  const stale = sources.filter((source) => isStale(outputOf(source), source, CONFIG));
  if (stale.length > 0) await transpile(stale);
}

async function transpile(sources) {
  const { default: ts } = await import('typescript');
  const { compilerOptions } = JSON.parse(readFileSync(CONFIG, 'utf8'));
  for (const fileName of sources) {
    const output = outputOf(fileName);
    const { outputText, sourceMapText } = ts.transpileModule(readFileSync(fileName, 'utf8'), {
      fileName,
      // Alone, a file cannot see that package.json makes it a module.
      compilerOptions: { ...compilerOptions, module: 'esnext' },
    });
    const map = { ...JSON.parse(sourceMapText), sources: [relative(dirname(output), fileName)] };
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(`${output}.map`, JSON.stringify(map));
    writeFileSync(output, outputText);
  }
}
