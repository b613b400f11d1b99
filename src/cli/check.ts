import type { Command } from 'commander'
import type { Problem } from '@server/check/check-shop'
import { dataOption, requireShopIn, withShop } from './options'
import { showProgress } from './progress'

const problemsPrintedMax = 100

function print(problems: Problem[]): void {
  if (problems.length === 0) return console.log('The database, the books and the pictures are whole.')
  for (const { rule, message } of problems.slice(0, problemsPrintedMax)) console.log(`${rule}: ${message}`)
  if (problems.length > problemsPrintedMax) console.log('--json lists the rest.')
}

async function check({ data, json }: { data: string; json?: boolean }): Promise<void> {
  await requireShopIn(data)
  const { checkShop } = await import('@server/check/check-shop')
  await withShop({ dataDir: data }, async (shop) => {
    const problems = await checkShop(shop, (fraction) => showProgress('Reading the pictures', fraction))
    if (json) console.log(JSON.stringify({ ok: problems.length === 0, problems }))
    else print(problems)
    if (problems.length > 0)
      throw new Error(`The shop has ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}`)
  })
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('verify the database, stock, orders, invoices, courier cash and pictures')
    .addOption(dataOption())
    .option('--json', 'print {ok, problems: [{rule, message}]}')
    .action(check)
}
