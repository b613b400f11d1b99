/** The entry of the utility process in which a shop on this computer runs. */
import { on } from 'node:events'
import { inspect } from 'node:util'
import { storageFaultOf } from '@server/platform/storage-failures'
import { preferWasmSharp } from './prefer-wasm-sharp'
import type { ShopLaunch, ShopMessage, ShopOrder } from './shop-messages'

const tell = (message: ShopMessage): void => process.parentPort.postMessage(message)

/** The orders from now on. Those that come while the shop is busy wait their turn. */
const laterOrders = () => on(process.parentPort, 'message') as AsyncIterable<[{ data: ShopOrder }]>

// Main ends the process once it has the message. Exiting here could lose it.
function fail(error: unknown): void {
  const { message, stack } = error instanceof Error ? error : new Error(String(error))
  tell({ type: 'fatal', reason: message, stack, fault: storageFaultOf(error) })
}

async function run(launch: ShopLaunch, orders: ReturnType<typeof laterOrders>): Promise<void> {
  preferWasmSharp()
  // Loaded only now, because the server loads sharp.
  const { startShop } = await import('./start-shop')
  const { running, share, close } = await startShop(launch, {
    onProgress: (fraction) => tell({ type: 'progress', fraction }),
    onError: (message, error) => tell({ type: 'error', text: `${message}: ${inspect(error)}` }),
  })
  tell({ type: 'ready', shop: running })
  for await (const [{ data: order }] of orders) {
    if (order.type === 'stop') break
    tell({ type: 'shared', result: await share(order.doorway) })
  }
  await close()
  process.exit(0)
}

process.on('uncaughtException', fail)
process.on('unhandledRejection', fail)
process.parentPort.once('message', ({ data }) => void run(data as ShopLaunch, laterOrders()).catch(fail))
