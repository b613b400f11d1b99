/** Shops on the PostgreSQL and the S3 storage that `.ci/services` starts. */
import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream'
import { promisify } from 'node:util'
import pg from 'pg'
import { onTestFinished } from 'vitest'
import { checkShop } from '@server/check/check-shop'
import { readS3Settings } from '@server/platform/pictures/s3-settings'
import { openShop } from '@server/shop'
import { Client, password } from '../support/client'
import { adminEmail, scratchFolder } from '../support/served-shop'
import { startServer } from '../support/server-process'

const run = promisify(execFile)

export async function query(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url)
  await client.connect()
  return client
    .query(text, values)
    .then(({ rows }) => rows)
    .finally(() => client.end())
}

/** Stops PostgreSQL without warning, and waits until it is back. */
export const crashDatabase = () => run('bash', ['-c', process.env.HANOUT_TEST_DATABASE_CRASH])

/** The same person, at another address. */
export const at = ({ url }, { token, user }: Client) => new Client(url, token, user)

/** An empty database and an empty corner of the bucket. Whatever is started on it gets a folder of its own. */
export async function newCluster(more = {}) {
  const server = process.env.HANOUT_TEST_DATABASE_URL
  const name = `cluster_${randomUUID().replaceAll('-', '')}`
  // Its owner and no superuser, as in a hosted database.
  await query(server, `create role ${name} login`)
  await query(server, `create database ${name} owner ${name}`)
  const databaseUrl = Object.assign(new URL(server), { username: name, pathname: name }).href
  const settings = { HANOUT_DATABASE_URL: databaseUrl, HANOUT_S3_PREFIX: name, ...more }
  for (const setting of ['ENDPOINT', 'BUCKET', 'ACCESS_KEY_ID', 'SECRET_ACCESS_KEY'])
    settings[`HANOUT_S3_${setting}`] = process.env[`HANOUT_TEST_S3_${setting}`]

  const endings: (() => unknown)[] = [
    () => query(server, `drop role ${name}`),
    () => query(server, `drop database ${name} with (force)`),
  ]
  function newFolder() {
    const folder = scratchFolder()
    endings.push(() => rmSync(folder, { recursive: true, force: true }))
    return folder
  }
  const newPlace = () => ({ dataDir: newFolder(), databaseUrl, s3: readS3Settings(settings) })

  async function start(changes = {}) {
    const dataDir = newFolder()
    const started = await startServer(dataDir, [], { ...settings, ...changes })
    endings.push(() => started.end())
    return { ...started, dataDir }
  }

  async function open() {
    const shop = await openShop(newPlace())
    endings.push(() => shop.close())
    return shop
  }

  return {
    databaseUrl,
    newFolder,
    newPlace,
    start,
    open,
    atEnd: (ending: () => unknown) => endings.push(ending),
    problems: async () => checkShop(await open()),
    /** Runs the built command line to its end. */
    hanout: (args: string[], changes = {}) =>
      run(process.execPath, [resolve('out/main/cli.js'), ...args], {
        env: { ...process.env, HANOUT_DATA: newFolder(), ...settings, ...changes },
      }).then(
        (output) => ({ ...output, code: 0 }),
        ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
      ),
    async remove() {
      for (const ending of endings.reverse()) await ending()
    },
  }
}

/** For the length of one test. */
export async function ownCluster(settings = {}) {
  const cluster = await newCluster(settings)
  onTestFinished(() => cluster.remove())
  return cluster
}

export const setupTokenOf = (server): string => /setup#(\S+)/.exec(server.output())[1]

export const setUp = ({ url }, token: string) =>
  new Client(url).post('/setup', { token, shopName: 'Dar Atlas', name: 'Owner', email: adminEmail, password })

/** Starts processes all at once on an empty database, and sets the shop up at the last with the link of the first. */
export async function startProcesses(cluster, count: number) {
  const servers = await Promise.all(Array.from({ length: count }, () => cluster.start()))
  const { body } = await setUp(servers.at(-1), setupTokenOf(servers[0]))
  if (!body.token) throw new Error(`The shop was not set up: ${body.message}`)
  return { servers, admins: servers.map(({ url }) => new Client(url, body.token, body.data)) }
}

/** Sends each request to the next process. */
export async function startBalancer(cluster, servers) {
  let turn = 0
  const balancer = createServer((asked, answer) => {
    const { method, headers } = asked
    const passed = request(servers[turn++ % servers.length].url + asked.url, { method, headers }, (given) =>
      pipeline(given, answer.writeHead(given.statusCode, given.headers), () => {}),
    )
    pipeline(asked, passed, (error) => error && answer.destroy())
  })
  await once(balancer.listen(0, '127.0.0.1'), 'listening')
  cluster.atEnd(() => balancer.close().closeAllConnections())
  return { url: `http://127.0.0.1:${balancer.address().port}` }
}

export async function download({ url, token }: Client, path: string) {
  const answer = await fetch(url + path, { headers: token ? { authorization: `Bearer ${token}` } : {} })
  if (!answer.ok) throw new Error(`GET ${path} answered ${answer.status}: ${await answer.text()}`)
  return Buffer.from(await answer.arrayBuffer())
}
