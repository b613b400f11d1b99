import { type Command, Option } from 'commander'
import { defaultDemoSize, type DemoSize, demoSizeMax } from '@server/demo/demo-size'
import { dataOption, wholeNumberUpTo, withShop } from './options'
import { showProgress } from './progress'

const sizeOption = (name: keyof DemoSize): Option =>
  new Option(`--${name} <count>`, `how many ${name} to make`)
    .argParser(wholeNumberUpTo(demoSizeMax))
    .default(defaultDemoSize[name])

async function demo({ data, products, orders }: DemoSize & { data: string }): Promise<void> {
  const { fillDemo } = await import('@server/demo/fill-demo')
  await withShop({ dataDir: data }, async (shop) => {
    const { email, password } = await fillDemo(shop, {
      products,
      orders,
      onProgress: (fraction) => showProgress('Filling the shop', fraction),
    })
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
