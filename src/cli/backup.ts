import { mkdirSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { BackupSummary } from '@shared/backups'
import { holdShop, readableVersion } from '@server/backups/before-opening'
import { dataOption, placeOf, requireShopIn } from './options'
import { showProgress } from './progress'

export const contentsOf = ({ products, orders, pictures }: BackupSummary): string =>
  `products: ${products}, orders: ${orders}, pictures: ${pictures}`

export function warnOfMissingPictures(count: number): void {
  if (count > 0) console.error(`warning: pictures already lost or damaged: ${count}. hanout check names them`)
}

async function backup(file: string, { data }: { data: string }): Promise<void> {
  await requireShopIn(data)
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${file} is not a file. Give a name for the backup, such as shop.hanout`)
  const { backUpToFile } = await import('@server/backups/jobs')
  const { summaryOf } = await import('@server/backups/format')
  const interruption = new AbortController()
  process.once('SIGINT', () => interruption.abort(new Error('The backup was interrupted')))
  function report(fraction: number): void {
    interruption.signal.throwIfAborted()
    showProgress('Backing up', fraction)
  }

  const place = placeOf(data)
  // Beside PostgreSQL, the folder is only a place to work in.
  mkdirSync(data, { recursive: true, mode: 0o700 })
  // The shop is not opened, which would migrate it: a backup changes nothing.
  const release = place.databaseUrl ? undefined : await holdShop(data)
  try {
    if ((await readableVersion(place)) === 0) throw new Error(`There is no shop in ${data}`)
    const manifest = await backUpToFile(place, resolve(file), report).finally(() =>
      showProgress('Backing up', 1),
    )
    console.log(`Backed up to ${file} (${contentsOf(summaryOf(manifest))}).`)
    warnOfMissingPictures(manifest.missingPictures.length)
  } finally {
    release?.()
  }
}

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('write the data and the photos to one file, also while the shop is served')
    .argument('<file>')
    .addOption(dataOption())
    .action(backup)
}
