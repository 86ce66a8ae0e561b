import { buildPage } from './build-page.mjs';
import { compile } from './compile.mjs';

await compile();
await buildPage();
