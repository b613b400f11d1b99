import { join } from 'node:path'

/** What is used of the tests' stand-in, which has no types of its own. */
interface StandIn {
  url: string
  shop: { add(kind: string, fields: object): object; addOrder(product: object): object }
  [Symbol.asyncDispose](): Promise<void>
}

const support = join(__dirname, '../../tests/support')

/** Serves this many orders as an existing `singular` server would. */
export async function serveExisting(orderCount: number) {
  const { singularStandIn } = require(join(support, 'singular-stand-in')) as {
    singularStandIn: () => Promise<StandIn>
  }
  const { password } = require(join(support, 'client')) as { password: string }
  const server = await singularStandIn()
  const product = server.shop.add('products', { title: 'Tagine', price: 149, quantity: 10 })
  for (let made = 0; made < orderCount; made++) server.shop.addOrder(product)
  return { url: server.url, email: 'admin@shop.test', password, stop: () => server[Symbol.asyncDispose]() }
}
