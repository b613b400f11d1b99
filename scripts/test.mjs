/**
 * `npm test`: installs and builds what is missing, runs the suites, names what failed, and sums up in its last line.
 * With `--install` it runs the slow checks of the packaged app, the tarball and the git install instead,
 * with `--kills` it kills the server a hundred times, with `--axe` it checks every page of the office,
 * and with `--cluster` it tests on PostgreSQL and S3.
 */
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { playwrightFailures, vitestFailures } from './failures.mjs'
import { findBrowser } from './find-browser.mjs'
import { findElectron } from './find-electron.mjs'
import { binOf, build, install, run, runNode } from './project.mjs'
import { countCrash, summary, tallyPlaywright, tallyVitest } from './tally.mjs'

/** @import { Tally } from './tally.mjs' */

/** @type {string[]} */
const failures = []

/**
 * @template Counts, Details
 * @param {(reportFile: string) => Promise<number>} runTests
 * @param {(report: Counts) => Tally} tallyOf
 * @param {(report: Details) => string[]} failuresOf
 */
async function runSuite(runTests, tallyOf, failuresOf) {
  const folder = mkdtempSync(join(tmpdir(), 'hanout-report-'))
  const reportFile = join(folder, 'report.json')
  const exitCode = await runTests(reportFile)
  try {
    const report = JSON.parse(readFileSync(reportFile, 'utf8'))
    const named = failuresOf(report)
    failures.push(...named)
    if (exitCode !== 0 && named.length === 0) failures.push(`FAILED the runner: it exited with ${exitCode}`)
    return countCrash(tallyOf(report), exitCode)
  } catch (error) {
    failures.push(`FAILED the runner: it left no report: ${String(error)}`)
    return countCrash(undefined, exitCode)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** @param {string[]} filters */
function runVitest(...filters) {
  const args = [binOf('vitest'), 'run', ...filters, '--reporter=default', '--reporter=json']
  return runSuite(
    (reportFile) => runNode([...args, `--outputFile.json=${reportFile}`]),
    tallyVitest,
    vitestFailures,
  )
}

const playwright = () => binOf('@playwright/test', 'playwright')

/** @typedef {'browser' | 'axe' | 'desktop' | 'packaged' | 'npm'} Project */

/**
 * @param {Project[]} projects
 * @param {string[]} [flags]
 */
function runPlaywright(projects, flags = ['--reporter=list,json']) {
  const args = [playwright(), 'test', ...projects.map((project) => `--project=${project}`), ...flags]
  return runSuite(
    (reportFile) => runNode(args, { env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile } }),
    tallyPlaywright,
    playwrightFailures,
  )
}

/** If every way fails, so do the browser tests, and they say why. */
async function installBrowser() {
  const { chromium } = await import('@playwright/test')
  if (findBrowser() || existsSync(chromium.executablePath())) return
  console.log('Installing a browser for the tests…')
  if ((await runNode([playwright(), 'install', 'chromium'])) === 0) return
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  await run('apt-get', ['update', '-qq'], { env })
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if ((await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { env })) === 0)
      return
  }
}

/**
 * Runs two projects side by side, since Electron's tests go one at a time and would leave a core idle.
 * @param {Project} inElectron
 * @param {Project} other
 * @returns {Promise<Tally[]>}
 */
async function runProjects(inElectron, other) {
  const { missing } = await findElectron()
  if (!missing) return [await runPlaywright([inElectron, other])]

  // A listing reports every test as skipped.
  const listed = await runPlaywright([inElectron], ['--list', '--reporter=json'])
  const isRequired = process.env.HANOUT_REQUIRE_DESKTOP === '1'
  const tally = await runPlaywright([other])
  console.log(`${missing}, so the ${inElectron} tests ${isRequired ? 'count as failed' : 'are skipped'}.`)
  return [tally, isRequired ? { passed: 0, failed: listed.failed + listed.skipped, skipped: 0 } : listed]
}

async function runSuites() {
  if (process.argv.includes('--install')) return runProjects('packaged', 'npm')
  if (process.argv.includes('--kills')) {
    process.env.KILLS ??= '100'
    return [await runVitest('tests/api/kills.test.ts')]
  }
  if (process.argv.includes('--cluster')) {
    if (process.env.HANOUT_TEST_S3_ENDPOINT) return [await runVitest('--project=api', '--project=cluster')]
    console.error('First run: .ci/services start DIR && source DIR/env')
    return [countCrash(undefined, 1)]
  }
  await installBrowser()
  if (process.argv.includes('--axe')) return [await runPlaywright(['axe'])]
  return [await runVitest(), ...(await runProjects('desktop', 'browser'))]
}

install()
await build()
const tallies = await runSuites()
for (const line of failures) console.log(line)
console.log(summary(tallies))
process.exitCode = tallies.some(({ failed }) => failed > 0) ? 1 : 0
