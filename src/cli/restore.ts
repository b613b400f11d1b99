import type { Command } from 'commander'
import { contentsOf, warnOfMissingPictures } from './backup'
import { dataOption, placeOf } from './options'
import { showProgress } from './progress'

async function restore(file: string, { data }: { data: string }): Promise<void> {
  const { restoreShop } = await import('@server/backups/restore')
  const { shopClock } = await import('@shared/calendar')
  const restored = await restoreShop(placeOf(data), file, (fraction) =>
    showProgress('Restoring', fraction),
  ).finally(() => showProgress('Restoring', 1))
  console.log(
    `Restored ${restored.shopName} as it was at ${shopClock(restored.createdAt)} (${contentsOf(restored)}).`,
  )
  if (restored.setAsideIn) console.log(`The data that was there is kept in ${restored.setAsideIn}`)
  warnOfMissingPictures(restored.missingPictures)
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('verify a backup and put it in place, setting the present data aside; stop the server first')
    .argument('<file>')
    .addOption(dataOption())
    .action(restore)
}
