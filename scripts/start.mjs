/** `npm start`: opens the desktop app, or else serves the shop. Any arguments go to `hanout serve`. */
import { electronFlags, findElectron } from './find-electron.mjs'
import { build, install, root, run, runNode } from './project.mjs'

/** An Electron that fails this soon never showed a window: a library or the display is missing. */
const launchMs = 10_000

/** @param {string} reason */
async function serveInstead(reason) {
  console.log(`${reason}, so Hanout is served for a browser instead: the office is at /admin.`)
  return runNode(['out/main/cli.js', 'serve', ...process.argv.slice(2)])
}

async function start() {
  install()
  await build()
  const electron = await findElectron()
  if (electron.path === undefined) return serveInstead(electron.missing)

  const launchedAt = Date.now()
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const code = await run(electron.path, [root, ...electronFlags], { env })
  const didNotLaunch = code !== 0 && Date.now() - launchedAt < launchMs
  return didNotLaunch ? serveInstead('Electron could not start') : code
}

process.exitCode = await start()
