import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { findProgram } from './programs.mjs';

/** Options for `browser.newPage` and `browser.newContext`. */
export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

// These keep Chromium from calling home.
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Starts the Chromium that CHROMIUM names, or the one on the PATH, with a new profile. */
export function startBrowser() {
  const executablePath = process.env.CHROMIUM ?? findProgram('chromium');
  if (!executablePath) throw new Error('Chromium was not found. Put it on the PATH, or name it in CHROMIUM.');
  return chromium.launch({ executablePath, args: FLAGS });
}

/** What axe finds serious or critical on the page as it stands, one line for each element. */
export async function accessibilityFaults(page) {
  // Unlike a script element, this is not subject to the page's content security policy.
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
