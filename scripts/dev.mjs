/** `npm run dev`: the desktop app with hot reload. With `-- --browser`, or without Electron, the same in a browser. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { electronFlags, findElectron } from './find-electron.mjs'
import { binOf, install, root, runNode } from './project.mjs'

const shopPort = 5174

/** @param {string} electronPath */
function developDesktop(electronPath) {
  const env = {
    // Work in progress never touches the shop of an installed Hanout.
    HANOUT_USER_DATA: join(root, 'hanout-data/dev-profile'),
    ...process.env,
    ELECTRON_EXEC_PATH: electronPath,
    ELECTRON_RUN_AS_NODE: undefined,
  }
  const flags = [...electronFlags, ...process.argv.slice(2)]
  return runNode([binOf('electron-vite'), 'dev', '--watch', '--', ...flags], { env })
}

/** Vite serves the pages, and passes the API and the pictures on to a shop that restarts as its code changes. */
async function developInBrowser() {
  process.chdir(root)
  const { resolveConfig } = await import('electron-vite')
  const { createServer, mergeConfig } = await import('vite')
  const { config } = await resolveConfig({ root }, 'serve', 'development')

  const shopUrl = `http://127.0.0.1:${shopPort}`
  // The shop checks a write's origin against its host, so the host is passed on unchanged.
  const toShop = { target: shopUrl, changeOrigin: false }
  const proxy = { '/api/v1': toShop, '^/(products|categories|brands)/[^/]+\\.\\w+': toShop }
  const pages = await createServer(mergeConfig(config?.renderer ?? {}, { server: { proxy } }))
  await pages.listen()
  const pagesUrl = `http://localhost:${pages.config.server.port}`

  const serve = ['src/cli/index.ts', 'serve', '--data', 'hanout-data/dev-shop', '--port', String(shopPort)]
  const shop = spawn(process.execPath, [binOf('tsx'), 'watch', '--clear-screen=false', ...serve], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  process.on('exit', () => shop.kill())
  createInterface(shop.stdout).on('line', (line) => console.log(line.replaceAll(shopUrl, pagesUrl)))
  const [code] = await once(shop, 'exit')
  await pages.close()
  return code ?? 1
}

async function develop() {
  install()
  if (process.argv.includes('--browser')) return developInBrowser()
  const electron = await findElectron()
  if (electron.path !== undefined) return developDesktop(electron.path)
  console.log(`${electron.missing}, so Hanout is served for a browser instead: the office is at /admin.`)
  return developInBrowser()
}

process.exitCode = await develop()
