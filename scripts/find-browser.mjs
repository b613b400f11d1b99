import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell comes first: it runs the tests in two thirds of the time.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]

/**
 * A Chromium that is already on this computer: `HANOUT_TEST_BROWSER`, or one on the PATH.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.HANOUT_TEST_BROWSER || candidates.find((path) => existsSync(path))
}
