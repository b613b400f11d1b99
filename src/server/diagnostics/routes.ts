import { statfs } from 'node:fs/promises'
import { release } from 'node:os'
import { z } from 'zod'
import { createdOf } from '@shared/contract/common'
import { version } from '../../../package.json'
import { engineOf } from '../platform/database/engine'
import type { Api } from '../platform/http/api'
import type { RecentLog } from './recent-log'

const diagnostics = z.object({ facts: z.record(z.string(), z.string()), log: z.array(z.string()) })

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`

async function freeSpace(folder: string): Promise<string> {
  const { bavail, bsize } = await statfs(folder)
  return megabytes(bavail * bsize)
}

export function diagnosticsRoutes(api: Api, log: RecentLog): void {
  // The fault that is being reported may be this very disk.
  const unreadable = (): string => 'unreadable'

  api.route(
    'GET /diagnostics',
    {
      summary: "Read the server's versions and latest errors, without personal data",
      access: 'enterOffice',
      answer: createdOf(diagnostics),
    },
    async ({ shop }) => {
      const facts = {
        Hanout: version,
        Node: process.versions.node,
        System: `${process.platform} ${release()} ${process.arch}`,
        Database: await engineOf(shop.database.read).describe(shop.database.read).catch(unreadable),
        'Free disk space': await freeSpace(shop.dataDir).catch(unreadable),
        Memory: megabytes(process.memoryUsage.rss()),
        'Running for': `${Math.round(process.uptime() / 60)} min`,
      }
      return { data: { facts, log: log.entries } }
    },
  )
}
