import { createRequire } from 'node:module';
import { chromium, firefox } from 'playwright-core';
import { findProgram } from './programs.mjs';

/** Options for `browser.newPage` and `browser.newContext`. */
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const BROWSER = process.env.TEST_BROWSER ?? 'chromium';

// The flags and preferences keep each browser from calling home.
export const LAUNCHERS = {
  chromium: (options) =>
    chromium.launch({
      ...options,
      executablePath: pathOf('CHROMIUM', 'chromium'),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    }),
  // This channel drives a stock Firefox by WebDriver BiDi, with a profile that has updates and telemetry off.
  // Playwright is pinned, because from 1.65 it sends a command that Firefox 153 lacks.
  firefox: (options) =>
    firefox.launch({
      ...options,
      channel: 'moz-firefox',
      executablePath: pathOf('FIREFOX', 'firefox-esr', 'firefox'),
      env: { ...process.env, ...options?.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
      firefoxUserPrefs: {
        'network.captive-portal-service.enabled': false,
        'dom.push.connection.enabled': false,
        // Or each book that is downloaded opens in a tab too.
        'pdfjs.disabled': true,
      },
    }),
};

function pathOf(variable, ...names) {
  const path = process.env[variable] ?? names.map(findProgram).find(Boolean);
  if (!path) throw new Error(`${names[0]} was not found. Put it on the PATH, or name it in ${variable}.`);
  return path;
}

/** Starts the browser that TEST_BROWSER names, with a new profile. */
export const startBrowser = LAUNCHERS[BROWSER];

/** What axe finds serious or critical on the page as it stands, one line for each element. */
export async function accessibilityFaults(page) {
  // Unlike a script element, this is not subject to the page's content security policy.
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
