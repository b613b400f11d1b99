import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { DatabaseSync } from '@photostructure/sqlite'

const probePauseMs = 10

/** The longest stretch for which another writer finds the database locked, until `work` ends. */
export async function longestLock(dataDir: string, work: Promise<unknown>): Promise<number> {
  const probe = new DatabaseSync(join(dataDir, 'shop.sqlite'), { timeout: 0 })
  const ended = work.then(() => true)
  let longest = 0
  let lastFree = performance.now()
  while (!(await Promise.race([ended, setTimeout(probePauseMs, false)]))) {
    try {
      probe.exec('begin immediate; rollback')
      lastFree = performance.now()
    } catch {
      longest = Math.max(longest, performance.now() - lastFree)
    }
  }
  probe.close()
  return longest
}
