// Compiles the kernel of the given folder into a TypeScript module, so that the solver needs no file access to load it.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const folder = process.argv[2];
const flags = ['--runtime', 'stub', '--optimizeLevel', '3', '--noAssert', '--use', 'abort='];
/** The other kernels may decline, but the clause learner has to run everywhere. */
const needsTwin = basename(folder) === 'sat';
flags.push(...(needsTwin ? ['--uncheckedBehavior', 'always', '--initialMemory', '80'] : ['--enable', 'simd']));

/** The same module as plain JavaScript. Binaryen writes one instance of it, and we keep the function that makes one. */
function twinOf(binary) {
  const module = binaryen.readBinary(binary);
  module.setFeatures(binaryen.Features.All);
  const [, maker] = /^(?:import .*\n)*([\s\S]*)\nvar retasmFunc = /.exec(module.emitAsmjs());
  return `export function instantiateTwin(imports: object): unknown {\n${maker}\nreturn asmFunc(imports);\n}\n`;
}

let binary;
const { error, stderr } = await asc.main(['assembly/kernel.ts', '--baseDir', folder, '-o', 'kernel.wasm', ...flags], {
  writeFile(_name, contents) {
    binary = contents;
  },
});
if (error) throw new Error(`The kernel did not compile:\n${stderr}`);
const source = `export const KERNEL_BASE64: string = '${Buffer.from(binary).toString('base64')}';\n`;
writeFileSync(join(folder, 'kernel.generated.ts'), needsTwin ? `// @ts-nocheck\n${source}${twinOf(binary)}` : source);
