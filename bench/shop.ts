import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import axios, { type AxiosInstance } from 'axios'
import { apiPrefix } from '@shared/transport'

export interface BenchShop {
  url: string
  email: string
  password: string
  stop(): Promise<void>
}

export const cli = join(__dirname, '../out/main/cli.js')

export async function signIn({ url, email, password }: BenchShop): Promise<AxiosInstance> {
  const baseURL = url + apiPrefix
  const { data } = await axios.post<{ token: string }>(
    '/auth/login',
    { email, password },
    { baseURL, proxy: false },
  )
  return axios.create({ baseURL, proxy: false, headers: { authorization: `Bearer ${data.token}` } })
}

/** Serves the demo shop in `dataDir` with the built command line, filling it first if it is not there. */
export async function serveDemo(dataDir: string, rows: number): Promise<BenchShop> {
  const hanout = (args: string[], input?: string) =>
    execFileSync(process.execPath, [cli, ...args, '--data', dataDir], { input })

  if (!existsSync(join(dataDir, 'shop.sqlite'))) {
    console.log(`Making ${rows} products and ${rows} orders…`)
    hanout(['demo', '--products', String(rows), '--orders', String(rows)])
  }
  const email = `${randomUUID()}@bench.test`
  const password = randomUUID()
  hanout(
    ['staff', 'add', '--email', email, '--name', 'Bench', '--role', 'admin', '--password-stdin'],
    password,
  )

  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--data', dataDir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  async function stop(): Promise<void> {
    server.kill()
    await once(server, 'exit')
  }
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith('listening on '))
      return { url: line.replace('listening on ', ''), email, password, stop }
  }
  throw new Error('hanout serve stopped before it listened')
}
