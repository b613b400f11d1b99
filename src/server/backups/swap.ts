/**
 * Puts restored data in the place of the present data, by renames inside the shop's folder, which may be a mount point.
 * The name of the incoming folder says how far it has come, so whoever next opens the shop can finish a swap that was cut:
 *
 *   unpacking   nothing has changed yet, and it is thrown away
 *   verified    the present data is moving to `outgoing`
 *   arriving    the present data is out, and this is moving in
 */
import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { shopData, shopFolder } from '../platform/shop-folder'
import { syncFolder } from '../platform/synced-files'
import { stampOf } from './shelf'

type Stage = 'unpacking' | 'verified' | 'arriving' | 'outgoing'

export const stageFolder = (dataDir: string, stage: Stage): string =>
  join(shopFolder(dataDir).restoring, stage)

async function moveData(from: string, to: string, names = shopData): Promise<void> {
  await mkdir(to, { recursive: true })
  for (const name of names) {
    if (existsSync(join(from, name))) await rename(join(from, name), join(to, name))
  }
  await syncFolder(to)
  await syncFolder(from)
}

export async function advance(dataDir: string, from: Stage, to: Stage): Promise<void> {
  await rename(stageFolder(dataDir, from), stageFolder(dataDir, to))
  await syncFolder(shopFolder(dataDir).restoring)
}

/** Where something cannot be moved, such as a file that another program holds, the shop is put back as it was. */
async function moveOut(dataDir: string): Promise<void> {
  const outgoing = stageFolder(dataDir, 'outgoing')
  try {
    await moveData(dataDir, outgoing)
  } catch (error) {
    const moved = shopData.filter((name) => !existsSync(join(dataDir, name)))
    await moveData(outgoing, dataDir, moved)
    await advance(dataDir, 'verified', 'unpacking')
    throw error
  }
}

async function setAside(dataDir: string): Promise<string | undefined> {
  const outgoing = stageFolder(dataDir, 'outgoing')
  if (!existsSync(outgoing) || (await readdir(outgoing)).length === 0) return undefined
  const parent = shopFolder(dataDir).setAside
  await mkdir(parent, { recursive: true })
  const dated = join(parent, stampOf(new Date().toISOString()))
  let folder = dated
  for (let copy = 2; existsSync(folder); copy++) folder = `${dated}-${copy}`
  await rename(outgoing, folder)
  await syncFolder(parent)
  await syncFolder(dataDir)
  return folder
}

/** Goes on from wherever a swap stands, and gives where the replaced data lies. It needs the shop to itself. */
export async function finishSwap(dataDir: string): Promise<string | undefined> {
  if (existsSync(stageFolder(dataDir, 'verified'))) {
    await moveOut(dataDir)
    await advance(dataDir, 'verified', 'arriving')
  }
  if (existsSync(stageFolder(dataDir, 'arriving'))) await moveData(stageFolder(dataDir, 'arriving'), dataDir)
  const setAsideIn = await setAside(dataDir)
  await rm(shopFolder(dataDir).restoring, { recursive: true, force: true })
  return setAsideIn
}
