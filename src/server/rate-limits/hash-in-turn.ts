import pLimit from 'p-limit'
import type { Database } from '../platform/database/database'
import { type Allowance, refuseIfSpent } from './allowances'

/** Hashes share Node's four threads with the files, and must leave it some. */
const fewAtOnce = pLimit(2)

/** The allowances are read again when the turn comes, so a burst of guesses costs few more hashes than are allowed. */
export async function hashInTurn<Result>(
  { read }: Database,
  allowances: Allowance[],
  hash: () => Promise<Result>,
): Promise<Result> {
  await refuseIfSpent(read, allowances)
  return fewAtOnce(async () => {
    await refuseIfSpent(read, allowances)
    return hash()
  })
}
