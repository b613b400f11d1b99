/** Locks between processes. Node has none, and SQLite's are the system's own: they end with a killed process. */
import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { BriefConnection } from './brief-connection'
import { isLocked } from './sqlite/connection'

export type Unlock = () => void

const retryMs = 50

const beginnings = {
  shared: 'begin; select count(*) from sqlite_schema',
  exclusive: 'pragma journal_mode = memory; begin exclusive',
}

type LockKind = keyof typeof beginnings

export function tryLock(file: string, kind: LockKind): Unlock | undefined {
  mkdirSync(dirname(file), { recursive: true })
  const connection = new BriefConnection(file)
  try {
    connection.run(beginnings[kind])
  } catch (error) {
    connection.close()
    if (isLocked(error)) return undefined
    throw error
  }
  let isHeld = true
  return () => {
    if (isHeld) connection.close()
    isHeld = false
  }
}

/** Waits for the lock. `whileTaken` is told for how long, and gives up by throwing. */
export async function lockFile(
  file: string,
  kind: LockKind,
  whileTaken: (waitedMs: number) => void,
): Promise<Unlock> {
  const startedAt = performance.now()
  for (;;) {
    const unlock = tryLock(file, kind)
    if (unlock) return unlock
    whileTaken(performance.now() - startedAt)
    await setTimeout(retryMs)
  }
}
