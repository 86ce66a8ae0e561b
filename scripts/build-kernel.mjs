// Compiles the 9x9 kernel into a TypeScript module, so that the solver needs no file access to load it.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const folder = fileURLToPath(new URL('../src/solver/sudoku/engines/', import.meta.url));
const flags = ['--enable', 'simd', '--runtime', 'stub', '--optimizeLevel', '3', '--noAssert', '--use', 'abort='];

let binary;
const { error, stderr } = await asc.main(['assembly/kernel.ts', '--baseDir', folder, '-o', 'kernel.wasm', ...flags], {
  writeFile(_name, contents) {
    binary = contents;
  },
});
if (error) throw new Error(`The kernel did not compile:\n${stderr}`);
const source = `export const KERNEL_BASE64: string = '${Buffer.from(binary).toString('base64')}';\n`;
writeFileSync(`${folder}kernel.generated.ts`, source);
