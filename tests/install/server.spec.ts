import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test as base } from '@playwright/test'
import { Client } from '../support/client'
import { inspectServed } from '../support/picture-fixtures'
import { importFile } from '../support/import-steps'
import { scratchFolder, serve } from '../support/served-shop'

const test = base.extend<{ folder: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide) {
    const folder = scratchFolder()
    await provide(folder)
    rmSync(folder, { recursive: true })
  },
})

// `npm run` leaves settings that would point a second npm at this checkout.
const ownSettings = /^npm_(package_|lifecycle_|config_(local_)?prefix)/i
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ownSettings.test(name))),
  // Whatever tries to compile fails, as on a server without a compiler.
  CC: 'false',
  CXX: 'false',
}

const run = (command: string, cwd = '.') =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()

const quietly = '--prefer-offline --no-audit --no-fund'

/** Fills a demo with the installed command, serves it, and visits it. */
async function expectWorkingShop(hanout: string, installed: string, cwd: string) {
  expect(existsSync(join(installed, 'out/THIRD-PARTY-NOTICES.txt'))).toBe(true)
  for (const electron of ['../electron', 'node_modules/electron']) {
    expect(existsSync(join(installed, electron))).toBe(false)
  }

  const printed = run(`${hanout} demo --products 12 --orders 5`, cwd)
  const [, email, password] = /Email +(\S+)\s+Password +(\S+)/.exec(printed) ?? []
  const server = await serve(join(cwd, 'hanout-data'), 0, {}, join(installed, 'out/main/cli.js'))
  try {
    const admin = await new Client(server.url).signIn(email, password)
    expect(await admin.read('/orders')).toHaveLength(5)
    const [product] = await admin.read('/products')
    expect((await importFile(admin, 'title,price\nLamp,50')).counts).toEqual([1, 0, 0])
    expect(await inspectServed(`${server.url}/products/${product.imageCover}`)).toMatchObject({
      format: 'jpeg',
    })

    for (const path of ['/', '/admin']) {
      const page = await fetch(server.url + path, { headers: { accept: 'text/html' } })
      const [script] = /\/assets\/[\w.-]+\.js/.exec(await page.text()) ?? []
      expect((await fetch(server.url + script)).headers.get('content-type')).toContain('javascript')
    }
  } finally {
    await server.stop()
  }
}

test('the tarball, installed globally, serves a demo', async ({ folder }) => {
  const tarball = run(`npm pack --silent --pack-destination "${folder}"`)
  const global = `--global --prefix "${join(folder, 'global')}"`
  run(`npm install ${global} ${quietly} ./${tarball}`, folder)

  const hanout = join(folder, 'global', process.platform === 'win32' ? 'hanout' : 'bin/hanout')
  await expectWorkingShop(`"${hanout}"`, join(run(`npm root ${global}`, folder), 'hanout'), folder)
})

test('an install from a git address builds itself, and serves a demo', async ({ folder }) => {
  // A repository of the files as they are now, committed or not.
  const repository = join(folder, 'hanout.git')
  const git = `git --git-dir "${repository}" --work-tree . -c user.name=Test -c user.email=test@shop.test`
  run(`git init --bare "${repository}"`)
  run(`${git} add --all`)
  run(`${git} commit --no-verify --no-gpg-sign --message Snapshot`)

  const project = join(folder, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  run(`npm install ${quietly} "git+${pathToFileURL(repository).href}"`, project)
  await expectWorkingShop('npx --no hanout', join(project, 'node_modules/hanout'), project)
})
