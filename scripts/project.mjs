/** What the scripts share. Only Node's own modules are imported: node_modules may not exist yet. */
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** @param {string} path Relative to the project's folder. */
export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'))

/**
 * The script behind a package's command. Running it with Node needs no shell, on any system.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function binOf(name, command = name) {
  const { bin } = readJson(`node_modules/${name}/package.json`)
  return join(root, 'node_modules', name, typeof bin === 'string' ? bin : bin[command])
}

/**
 * Runs a program in the project's folder, passing on the signals that ask this script to stop.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} Its exit code, or 1 if it crashed or did not start.
 */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
  let wasInterrupted = false
  /** @param {NodeJS.Signals} signal */
  function interrupt(signal) {
    wasInterrupted = true
    child.kill(signal)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  const [code] = await once(child, 'exit').catch(() => [1])
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  if (wasInterrupted) process.exit(code ?? 1)
  return code ?? 1
}

/**
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export const runNode = (args, options) => run(process.execPath, args, options)

/** Installs the locked packages, unless they are all there. */
export function install() {
  if (isInstalled()) return
  console.log('Installing packages…')
  // npm is a .cmd file on Windows, which only a shell can run.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  })
  if (status !== 0) fail('The packages could not be installed.')
}

function isInstalled() {
  const record = 'node_modules/.package-lock.json'
  if (!existsSync(join(root, record))) return false
  const installed = readJson(record).packages
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson('package-lock.json').packages
  return Object.entries(locked).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
}

const buildInputs = [
  'src',
  'resources',
  'build',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]
// Any other build empties this folder, and so takes the mark with it.
const buildMark = join(root, 'out/main/.built-from')

/** Builds, unless nothing has changed since the last time. */
export async function build() {
  const lastChange = String(Math.max(...buildInputs.map((path) => lastChangeIn(join(root, path)))))
  if (existsSync(buildMark) && readFileSync(buildMark, 'utf8') === lastChange) return
  // On stderr, because `npm pack` runs this too, and callers read its stdout.
  console.error('Building…')
  const code = await runNode([binOf('electron-vite'), 'build', '--logLevel', 'warn'], {
    stdio: ['ignore', 2, 2],
  })
  if (code !== 0) fail('The build failed.')
  writeFileSync(buildMark, lastChange)
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChangeIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  const children = stats?.isDirectory() ? readdirSync(path) : []
  return Math.max(stats?.mtimeMs ?? 0, ...children.map((name) => lastChangeIn(join(path, name))))
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}
