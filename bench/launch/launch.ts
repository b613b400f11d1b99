import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { launchFlags, openPackaged, packageForTest } from '../../scripts/test-package.mjs'

export interface LaunchTimes {
  emptyMs: number[]
  hanoutMs: number[]
}

interface App {
  executable: string
  env: NodeJS.ProcessEnv
}

const launches = 9
const patienceMs = 120_000

async function packageApp(folder: string, main?: string): Promise<App> {
  const { executable } = await packageForTest(folder, { preludes: [join(__dirname, 'stopwatch.cjs')], main })
  const profile = join(folder, 'profile')
  mkdirSync(profile)
  return { executable, env: { ...process.env, HANOUT_USER_DATA: profile } }
}

/** Leaves the app signed in to the demo, so that it next opens on the orders. */
async function enterDemo({ executable, env }: App): Promise<void> {
  const app = await openPackaged(executable, env)
  try {
    await app.office.getByRole('button', { name: 'Try the demo' }).click()
    await app.office.getByRole('button', { name: 'Enter the demo' }).click({ timeout: patienceMs })
    await app.office.getByRole('navigation').getByRole('link', { name: 'Orders', exact: true }).click()
    await app.office.getByRole('grid', { name: 'Orders' }).waitFor()
  } finally {
    await app.quit()
  }
}

async function timeLaunch({ executable, env }: App): Promise<number> {
  const startedAt = Date.now()
  const { stdout } = await promisify(execFile)(executable, launchFlags, {
    env: { ...env, HANOUT_BENCH_STOPWATCH: '1' },
    timeout: patienceMs,
  })
  return Number(/drawn at (\d+)/.exec(stdout)?.[1]) - startedAt
}

export async function forgetSignIns(folder: string): Promise<void> {
  const { default: keytar } = await import('keytar')
  for (const { account } of await keytar.findCredentials('Hanout')) {
    if (account.includes(folder)) await keytar.deletePassword('Hanout', account)
  }
}

/** Launches the packaged app and an empty one in turn, so that both meet the same load. */
export async function measureLaunch(): Promise<LaunchTimes> {
  const folder = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  try {
    const empty = await packageApp(join(folder, 'empty'), join(__dirname, 'empty-window.cjs'))
    const hanout = await packageApp(join(folder, 'hanout'))
    await enterDemo(hanout)
    // The first launch of each fills its caches, and does not count.
    for (const app of [empty, hanout]) await timeLaunch(app)

    const times: LaunchTimes = { emptyMs: [], hanoutMs: [] }
    while (times.hanoutMs.length < launches) {
      times.emptyMs.push(await timeLaunch(empty))
      times.hanoutMs.push(await timeLaunch(hanout))
    }
    return times
  } finally {
    rmSync(folder, { recursive: true })
    await forgetSignIns(folder)
  }
}
