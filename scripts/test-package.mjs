/** Packages the app as the installers do, fuses and all, for the install tests and the launch benchmark. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { chromium } from '@playwright/test'
import installers from '../build/electron-builder.mjs'
import { electronFlags } from './find-electron.mjs'
import { binOf, root, runNode } from './project.mjs'

const runtime = resolve(process.env.HANOUT_TEST_RUNTIME || join(root, 'node_modules/electron/dist'))
const fillIns = process.env.HANOUT_TEST_PRELUDE ? [process.env.HANOUT_TEST_PRELUDE] : []

/** The first Electron with the fuse for `file://`. */
const fileFuseSince = 29

export const launchFlags = ['--lang=en-GB', ...electronFlags]

/**
 * Makes main and the shop's process load these scripts before anything else.
 * @param {string} mainFolder
 * @param {string[]} preludes
 */
function loadFirst(mainFolder, preludes) {
  for (const prelude of preludes) copyFileSync(prelude, join(mainFolder, basename(prelude)))
  const requires = preludes.map((prelude) => `require('./${basename(prelude)}');`).join('')
  for (const entry of ['index.js', 'shop.js'].map((name) => join(mainFolder, name))) {
    writeFileSync(entry, readFileSync(entry, 'utf8').replace(/^(["'`]use strict["'`];)?/, `$&${requires}`))
  }
}

/** @param {string} folder */
function placesIn(folder) {
  if (process.platform === 'darwin') {
    const contents = join(folder, process.arch === 'x64' ? 'mac' : 'mac-arm64', 'Hanout.app/Contents')
    return { executable: join(contents, 'MacOS/Hanout'), resources: join(contents, 'Resources') }
  }
  const [system, program] = process.platform === 'win32' ? ['win', 'Hanout.exe'] : ['linux', 'hanout']
  const app = join(
    folder,
    process.arch === 'x64' ? `${system}-unpacked` : `${system}-${process.arch}-unpacked`,
  )
  return { executable: join(app, program), resources: join(app, 'resources') }
}

/**
 * Packages the last build into a folder.
 * @param {string} folder
 * @param {{ preludes?: string[], main?: string }} [options] `main` is a script that takes the app's place.
 */
export async function packageForTest(folder, { preludes = [], main } = {}) {
  const staged = join(folder, 'staged')
  cpSync(join(root, 'out'), join(staged, 'out'), { recursive: true })
  if (main) copyFileSync(main, join(staged, 'out/main/index.js'))
  loadFirst(join(staged, 'out/main'), [...fillIns, ...preludes])

  const electronVersion = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '')
  const hasFileFuse = Number.parseInt(electronVersion) >= fileFuseSince
  const builtFiles = installers.files.filter((pattern) => /^!?out\//.test(pattern))
  const config = {
    ...installers,
    electronDist: runtime,
    electronVersion,
    directories: { output: folder },
    files: [
      ...installers.files.filter((pattern) => !builtFiles.includes(pattern)),
      { from: staged, to: '.', filter: builtFiles },
    ],
    electronFuses: {
      ...installers.electronFuses,
      ...(!hasFileFuse && { grantFileProtocolExtraPrivileges: undefined }),
    },
  }
  const configFile = join(folder, 'electron-builder.json')
  writeFileSync(configFile, JSON.stringify(config))
  const code = await runNode([binOf('electron-builder'), '--dir', '--publish=never', '--config', configFile])
  if (code !== 0) throw new Error('The app could not be packaged')
  return placesIn(folder)
}

/**
 * Opens a packaged app. Its fuses shut Node's inspector out, so only its windows can be driven.
 * @param {string} executable
 * @param {NodeJS.ProcessEnv} env
 */
export async function openPackaged(executable, env) {
  const app = spawn(executable, [...launchFlags, '--remote-debugging-port=0'], {
    cwd: env.HANOUT_USER_DATA,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(app, 'exit')
  process.once('exit', () => app.kill('SIGKILL'))
  let output = ''
  /** @type {string} */
  const address = await new Promise((listening, failed) => {
    app.stderr.on('data', (chunk) => {
      output += chunk
      const address = /DevTools listening on (\S+)\s/.exec(output)?.[1]
      if (address) listening(address)
    })
    exited.then(() => failed(new Error(`The app stopped: ${output}`)), failed)
  })

  // Electron refuses the download settings that Playwright would send.
  const browser = await chromium.connectOverCDP(address, { noDefaults: true })
  const [context] = browser.contexts()
  if (!context) throw new Error('The app has no session')
  return {
    office: context.pages()[0] ?? (await context.waitForEvent('page')),
    output: () => output,
    async quit() {
      const session = await browser.newBrowserCDPSession()
      // The app may be gone before it answers.
      session.send('Browser.close').catch(() => {})
      await exited
    },
    async kill() {
      app.kill('SIGKILL')
      await exited
    },
  }
}
