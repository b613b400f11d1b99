/** The entry of the utility process in which a shop on this computer runs. */
import { inspect } from 'node:util'
import { preferWasmSharp } from './prefer-wasm-sharp'
import type { ShopLaunch, ShopMessage } from './shop-messages'

const tell = (message: ShopMessage): void => process.parentPort.postMessage(message)

const nextMessage = (): Promise<unknown> =>
  new Promise((resolve) => process.parentPort.once('message', ({ data }) => resolve(data)))

// Main ends the process once it has the message. Exiting here could lose it.
function fail(error: unknown): void {
  const { message, stack } = error instanceof Error ? error : new Error(String(error))
  tell({ type: 'fatal', reason: message, stack })
}

async function run(launch: ShopLaunch, toldToStop: Promise<unknown>): Promise<void> {
  preferWasmSharp()
  // Loaded only now, because the server loads sharp.
  const { startShop } = await import('./start-shop')
  const { running, close } = await startShop(launch, {
    onProgress: (fraction) => tell({ type: 'progress', fraction }),
    onError: (message, error) => tell({ type: 'error', text: `${message}: ${inspect(error)}` }),
  })
  tell({ type: 'ready', shop: running })
  await toldToStop
  await close()
  process.exit(0)
}

process.on('uncaughtException', fail)
process.on('unhandledRejection', fail)
process.parentPort.once('message', ({ data }) => void run(data as ShopLaunch, nextMessage()).catch(fail))
