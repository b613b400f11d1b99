import { defineConfig, type PlaywrightTestConfig } from '@playwright/test'
import { findBrowser } from './scripts/find-browser.mjs'

const laptop: PlaywrightTestConfig['use'] = {
  viewport: { width: 1280, height: 720 },
  locale: 'en-GB',
  // Waiting out transitions is slow. The desktop tests run with them.
  contextOptions: { reducedMotion: 'reduce' },
  screenshot: 'only-on-failure',
  launchOptions: {
    executablePath: findBrowser(),
    // Under this name loopback is no secure context, like a shop reached from another PC.
    args: ['--host-resolver-rules=MAP shop.test 127.0.0.1'],
  },
}

/** It takes minutes, so `npm test` leaves it out. */
const axeSweep = 'office-routes.spec.ts'

export default defineConfig({
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    // Windows on one display would take the focus from each other.
    { name: 'desktop', testDir: 'tests/desktop', workers: 1 },
    { name: 'browser', testDir: 'tests/browser', testIgnore: axeSweep, use: laptop },
    { name: 'axe', testDir: 'tests/browser', testMatch: axeSweep, use: laptop, fullyParallel: true },
    {
      name: 'packaged',
      testDir: 'tests/install',
      testMatch: 'packaged-app.spec.ts',
      timeout: 300_000,
      workers: 1,
    },
    { name: 'npm', testDir: 'tests/install', testMatch: 'server.spec.ts', timeout: 600_000 },
  ],
})
