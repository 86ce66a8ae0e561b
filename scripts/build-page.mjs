// Makes dist/play.html, one file that holds the whole page, from src/web/.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WEB = join(ROOT, 'src/web');
const STYLES = ['base', 'notes', 'layout', 'order', 'games', 'picture', 'cell', 'board', 'editor', 'play', 'stepper'];
const BUNDLED = ['preact/LICENSE', 'openapi-fetch/LICENSE', 'zod/LICENSE'];

const read = (...path) => readFileSync(join(...path), 'utf8');

/** The generator takes seconds to load, so it runs only when the document has changed. */
async function writeApiTypes() {
  const document = read(ROOT, 'openapi/openapi.json');
  const file = join(WEB, 'service/api.generated.ts');
  const stamp = `// The types and enums of the OpenAPI document ${createHash('sha256').update(document).digest('hex')}\n`;
  if (existsSync(file) && read(file).startsWith(stamp)) return;
  const { default: typesOf, astToString } = await import('openapi-typescript');
  writeFileSync(file, stamp + astToString(await typesOf(JSON.parse(document), { enumValues: true })));
}

async function bundleScript() {
  const { output } = await build({
    input: join(WEB, 'main.tsx'),
    platform: 'browser',
    tsconfig: join(WEB, 'tsconfig.json'),
    write: false,
    output: { minify: true },
  });
  const [{ code }] = output;
  if (/<\/script|<!--/i.test(code)) throw new Error('The script holds text that would end its element early.');
  const licences = BUNDLED.map((file) => `${file}\n\n${read(ROOT, 'node_modules', file)}`);
  // A browser hashes the script with its line ends made LF.
  return `${code}\n/*\n${licences.join('\n').replaceAll('\r', '')}*/`;
}

export async function buildPage() {
  await writeApiTypes();
  const script = await bundleScript();
  const style = STYLES.map((name) => read(WEB, `styles/${name}.css`).replace(/\s*\n\s*/g, ' ')).join('');
  const html = read(WEB, 'page.html').replace(
    '</head>',
    () => `<style>${style}</style>\n<script type="module">${script}</script>\n</head>`,
  );
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  // Tests build it side by side, while their servers read it.
  const draft = join(ROOT, `dist/play.${randomUUID()}`);
  writeFileSync(draft, html);
  renameSync(draft, join(ROOT, 'dist/play.html'));
}
