// Runs the command from the source as it is now. `npm run dev` starts this again at each save.
await import('./build.mjs');
await import('../dist/cli.js');
