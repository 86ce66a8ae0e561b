// Runs the command from the source as it is now. `npm run dev` starts this again at each save.
import { compile } from './compile.mjs';

await compile();
await import('../dist/cli.js');
