/** Of the processes that serve a shop, one makes and keeps its backups. The others ask that one. */
import { open } from 'node:fs/promises'
import type { FastifyInstance } from 'fastify'
import { keepRunning } from '../platform/jobs'
import type { Log } from '../platform/log'
import type { Peers } from '../platform/peers/peers'
import { Refusal } from '../platform/refusal'
import type { Shop } from '../shop'
import { readOverview } from './overview'
import { checkFolder, readPlan } from './plan'
import { BackupRunner, type BackupTiming } from './runner'
import { listBackups, type ShelvedBackup } from './shelf'

const keeperName = 'backup keeper'
const partBytes = 2_000_000

function keeperOf(shop: Shop, runner: BackupRunner) {
  async function findFile(name: string): Promise<ShelvedBackup> {
    const files = await listBackups(shop.place, await readPlan(shop.place))
    const file = files.find((one) => one.name === name)
    if (!file) throw new Refusal('not-found', 'There is no backup of that name')
    return file
  }

  return {
    overview: () => readOverview(shop, runner),
    start: async () => runner.start('manual'),
    cancel: () => runner.cancel(),
    checkFolder: (folder: string) => checkFolder(shop.dataDir, folder),
    sizeOf: async (name: string) => (await findFile(name)).bytes,
    async readPart(name: string, position: number): Promise<Buffer> {
      const file = await open((await findFile(name)).path)
      try {
        const { buffer, bytesRead } = await file.read(Buffer.alloc(partBytes), { position })
        if (bytesRead === 0) throw new Error(`${name} has become shorter`)
        return buffer.subarray(0, bytesRead)
      } finally {
        await file.close()
      }
    },
  }
}

export type BackupKeeper = ReturnType<typeof keeperOf>

/** Makes the daily backup for as long as the server listens and is the keeper. Gives the way to find the keeper. */
export function startBackups(
  app: FastifyInstance,
  shop: Shop,
  { log, peers, timing }: { log: Log; peers: Peers; timing?: BackupTiming },
): () => Promise<BackupKeeper> {
  const runner = new BackupRunner(shop, log, timing)
  const own = keeperOf(shop, runner)

  async function findKeeper(): Promise<BackupKeeper> {
    const found = await peers.find<BackupKeeper>(keeperName)
    if (found) return found
    return (await peers.offer(keeperName, own)) ? own : findKeeper()
  }

  async function look(): Promise<void> {
    if ((await findKeeper()) === own) await runner.startIfDue()
  }

  let stopLooking: (() => Promise<void>) | undefined
  app.addHook('onListen', async () => {
    stopLooking = keepRunning('Planning backups', log, look, runner.timing.lookEveryMs)
  })
  app.addHook('onClose', async () => {
    await stopLooking?.()
    await runner.cancel()
  })
  return findKeeper
}
