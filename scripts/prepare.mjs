// Runs after an install in a clone, which may have left out the compilers.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

if (has('node_modules/typescript')) {
  execSync('npm run build', { stdio: 'inherit' });
} else if (!has('dist/cli.js')) {
  console.error('cryptogrid must be built first, with its development packages. Run: npm ci && npm prune --omit=dev');
  process.exitCode = 1;
}
