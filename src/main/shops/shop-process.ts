/** The entry of the utility process in which a shop on this computer runs. */
import { on } from 'node:events'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { CompiledCode } from '@server/platform/compiled-code'
import { preferWasmSharp } from './prefer-wasm-sharp'
import type { ShopLaunch, ShopMessage, ShopOrder } from './shop-messages'

const tell = (message: ShopMessage): void => process.parentPort.postMessage(message)

/** The orders from now on. Those that come while the shop is busy wait their turn. */
const laterOrders = () => on(process.parentPort, 'message') as AsyncIterable<[{ data: ShopOrder }]>

/** Present once loaded. Imported here, its errors would be of other classes than those that it throws. */
let server: typeof import('./start-shop') | undefined

// Main ends the process once it has the message. Exiting here could lose it.
function fail(error: unknown): void {
  const { message, stack } = error instanceof Error ? error : new Error(String(error))
  tell({ type: 'fatal', reason: message, stack, fault: server?.storageFaultOf(error) })
}

async function run(launch: ShopLaunch, orders: ReturnType<typeof laterOrders>): Promise<void> {
  preferWasmSharp()
  // Loaded only now, because the server loads sharp.
  const code = new CompiledCode(launch.codeFolder)
  server = code.load(join(__dirname, 'start-shop.js')) as typeof import('./start-shop')
  const { running, share, close } = await server.startShop(launch, {
    onProgress: (fraction) => tell({ type: 'progress', fraction }),
    onError: (message, error) => tell({ type: 'error', text: `${message}: ${inspect(error)}` }),
  })
  tell({ type: 'ready', shop: running })
  for await (const [{ data: order }] of orders) {
    if (order.type === 'stop') break
    tell({ type: 'shared', result: await share(order.doorway) })
  }
  await close()
  code.keep()
  process.exit(0)
}

// As in plain Node, a write past a limit on file size then fails, instead of ending the process.
process.on('SIGXFSZ', () => {})
process.on('uncaughtException', fail)
process.on('unhandledRejection', fail)
process.parentPort.once('message', ({ data }) => void run(data as ShopLaunch, laterOrders()).catch(fail))
