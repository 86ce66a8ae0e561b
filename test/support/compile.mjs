import { compile } from '../../scripts/compile.mjs';

/** Threads and processes cannot load TypeScript, so every run, and every rerun when watching, first renews dist/. */
export default async function setup(project) {
  await compile();
  project.onTestsRerun(compile);
}
