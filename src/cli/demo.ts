import { type Command, Option } from 'commander'
import { defaultDemoSize, type DemoSize, demoSizeMax } from '@server/demo/demo-size'
import { dataOption, wholeNumberUpTo, withShop } from './options'

const sizeOption = (name: keyof DemoSize): Option =>
  new Option(`--${name} <count>`, `how many ${name} to make`)
    .argParser(wholeNumberUpTo(demoSizeMax))
    .default(defaultDemoSize[name])

/** Rewrites one line of a terminal, and leaves it empty at the end. A pipe or a log gets nothing. */
function showProgress(fraction: number): void {
  if (!process.stderr.isTTY) return
  process.stderr.cursorTo(0)
  process.stderr.clearLine(0)
  if (fraction < 1) process.stderr.write(`Filling the shop: ${Math.floor(fraction * 100)}% `)
}

async function demo({ data, products, orders }: DemoSize & { data: string }): Promise<void> {
  const { fillDemo } = await import('@server/demo/fill-demo')
  await withShop({ dataDir: data }, async (shop) => {
    const { email, password } = await fillDemo(shop, { products, orders, onProgress: showProgress })
    const lines = [
      `Filled ${data} with ${products} products and ${orders} orders.`,
      `Run hanout serve --data "${data}" and sign in at /admin:`,
      `  Email     ${email}`,
      `  Password  ${password}`,
      'The password is shown only now. hanout staff password sets another.',
    ]
    console.log(lines.join('\n'))
  })
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('fill an empty shop with made-up products, customers and orders')
    .addOption(dataOption())
    .addOption(sizeOption('products'))
    .addOption(sizeOption('orders'))
    .action(demo)
}
