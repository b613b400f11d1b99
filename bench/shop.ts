import { type ChildProcessByStdio, execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'

export interface BenchShop {
  dataDir: string
  url: string
  email: string
  password: string
  pid: number
  stop(): Promise<void>
  /** After a `stop`. The address changes. */
  start(): Promise<void>
}

export const cli = join(__dirname, '../out/main/cli.js')

export async function inNewFolder<Result>(work: (dataDir: string) => Promise<Result>): Promise<Result> {
  const dataDir = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  return work(dataDir).finally(() => rmSync(dataDir, { recursive: true }))
}

const hanout = (dataDir: string, args: string[], input?: string) =>
  execFileSync(process.execPath, [cli, ...args, '--data', dataDir], { input })

async function addressOf(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    if (line.startsWith('listening on ')) return line.replace('listening on ', '')
  }
  throw new Error('hanout serve stopped before it listened')
}

/** Serves the shop in `dataDir` with the built command line, and gives it a new admin. */
export async function serveShop(dataDir: string): Promise<BenchShop> {
  const email = `${randomUUID()}@bench.test`
  const password = randomUUID()
  const admin = ['--email', email, '--name', 'Bench', '--role', 'admin', '--password-stdin']
  hanout(dataDir, ['staff', 'add', ...admin], password)

  let server: ChildProcessByStdio<null, Readable, null>
  const shop: BenchShop = {
    dataDir,
    email,
    password,
    url: '',
    pid: 0,
    async start() {
      server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--data', dataDir], {
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      shop.pid = server.pid ?? 0
      shop.url = await addressOf(server.stdout)
    },
    async stop() {
      if (server.kill()) await once(server, 'exit')
    },
  }
  await shop.start()
  return shop
}

/** Fills `dataDir` with the demo first, if no shop is there. */
export function serveDemo(dataDir: string, rows: number): Promise<BenchShop> {
  if (!existsSync(join(dataDir, 'shop.sqlite'))) {
    console.log(`Making ${rows} products and ${rows} orders…`)
    hanout(dataDir, ['demo', '--products', String(rows), '--orders', String(rows)])
  }
  return serveShop(dataDir)
}
