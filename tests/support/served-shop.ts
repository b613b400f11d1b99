import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Client, password } from './client'
import { dropDatabaseOf, environmentFor } from './test-database'

const cli = resolve('out/main/cli.js')

export const adminEmail = 'owner@shop.test'

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'hanout-test-'))

/** Runs the built command line to its end. */
export const hanout = (args: string[], input = '', env = {}) =>
  spawnSync(process.execPath, [cli, ...args], {
    input,
    encoding: 'utf8',
    env: { ...environmentFor(args), ...env },
  })

/** Starts the built `hanout serve` and waits until it listens. */
export async function serve(dataDir: string, port = 0, env = {}, program = cli) {
  const server = spawn(process.execPath, [program, 'serve', '--data', dataDir, '--port', String(port)], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...environmentFor(['--data', dataDir]), ...env },
  })
  const exited = once(server, 'exit')
  let output = ''
  const url = await new Promise<string>((listening, failed) => {
    server.stdout.on('data', (chunk) => {
      output += chunk
      const address = /listening on (\S+)\n/.exec(output)?.[1]
      if (address) listening(address)
    })
    void exited.then(() => failed(new Error(`hanout serve stopped: ${output}`)))
  })
  async function stop() {
    server.kill()
    await exited
  }
  return { url, output, stop }
}

function mustRun(args: string[], input?: string) {
  const { status, stderr } = hanout(args, input)
  if (status !== 0) throw new Error(`hanout ${args.join(' ')} failed: ${stderr}`)
}

/** The folder of a shop with one admin. */
export function newShopFolder(demo?: string[]) {
  const dataDir = scratchFolder()
  if (demo) mustRun(['demo', '--data', dataDir, ...demo])
  const owner = ['--email', adminEmail, '--name', 'Owner', '--role', 'admin', '--password-stdin']
  mustRun(['staff', 'add', '--data', dataDir, ...owner], password)
  return dataDir
}

/** A shop of its own with one admin, served by the built command line. `demo` holds flags for `hanout demo`. */
export async function servedShop({ demo, env }: { demo?: string[]; env?: object } = {}) {
  const dataDir = newShopFolder(demo)

  let server = await serve(dataDir, 0, env)
  const { url } = server
  const visitor = new Client(url)
  return {
    url,
    dataDir,
    visitor,
    admin: await visitor.signIn(adminEmail),
    stop: () => server.stop(),
    /** Serves the same shop again, at the same address. */
    async start() {
      server = await serve(dataDir, Number(new URL(url).port), env)
    },
    async remove() {
      await server.stop()
      dropDatabaseOf(dataDir)
      rmSync(dataDir, { recursive: true, force: true })
    },
  }
}
