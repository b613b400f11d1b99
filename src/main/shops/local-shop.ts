import { EventEmitter } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { utilityProcess, type UtilityProcess } from 'electron'
import type { SharingResult } from '@shared/desktop/sharing'
import { log } from '../log'
import { profileFolder } from '../profile'
import { ShopEnded } from './shop-failure'
import type { Doorway, RunningShop, ShopLaunch, ShopMessage, ShopOrder } from './shop-messages'

const codeFolder = join(profileFolder, 'compiled')
const restartLimit = { count: 3, withinMs: 60_000 }
const silentStartMs = 120_000
/** Longer than the server waits for its connections, so that it still gets to close the database. */
const politeStopMs = 10_000

interface StartOptions {
  demo?: ShopLaunch['demo']
  onProgress?: (fraction: number) => void
}

/** The shop server in a utility process, restarted when it dies. */
export class LocalShop extends EventEmitter<{ ready: [] }> {
  #process?: UtilityProcess
  #running?: Promise<RunningShop>
  #deathTimes: number[] = []
  #answerSharing?: (result: SharingResult) => void

  constructor(
    private readonly dataDir: string,
    /** Called when the shop has died and will not be restarted unless asked. */
    private readonly onGiveUp: (error: Error) => void,
  ) {
    super()
  }

  /** Rejects with the reason if the shop cannot start. */
  start(options: StartOptions = {}): Promise<RunningShop> {
    this.#deathTimes = []
    this.#running = this.stop().then(() => this.#launch(options))
    return this.#running
  }

  /** Waits out a start or a restart, each of which picks a new port. */
  async address(): Promise<string> {
    if (!this.#running) throw new Error('The shop is not running')
    return (await this.#running).url
  }

  /** Holds for the present process only. Call it once at a time. */
  async share(doorway?: Doorway): Promise<SharingResult> {
    await this.address()
    const child = this.#process
    if (!child) throw new Error('The shop is not running')
    child.postMessage({ type: 'share', doorway } satisfies ShopOrder)
    return new Promise((resolve) => (this.#answerSharing = resolve))
  }

  async stop(): Promise<void> {
    const child = this.#process
    this.#process = undefined
    this.#running = undefined
    if (!child) return
    const exited = new Promise((resolve) => child.once('exit', resolve))
    const impatience = setTimeout(() => child.kill(), politeStopMs)
    child.postMessage({ type: 'stop' } satisfies ShopOrder)
    await exited
    clearTimeout(impatience)
  }

  #launch({ demo, onProgress }: StartOptions): Promise<RunningShop> {
    const child = utilityProcess.fork(join(__dirname, 'shop.js'), [], { serviceName: 'Hanout shop' })
    this.#process = child
    child.postMessage({ dataDir: this.dataDir, codeFolder, demo } satisfies ShopLaunch)

    return new Promise((resolve, reject) => {
      let wasReady = false
      let fatalReason: string | undefined
      let fault: ShopEnded['fault']
      function end(reason: string): void {
        fatalReason ??= reason
        child.kill()
      }
      const silence = setTimeout(() => end('The shop took too long to start'), silentStartMs)

      child.on('message', (message: ShopMessage) => {
        switch (message.type) {
          case 'progress':
            silence.refresh()
            return onProgress?.(message.fraction)
          case 'ready':
            clearTimeout(silence)
            wasReady = true
            log.info(`The shop in ${this.dataDir} is listening on ${message.shop.url} (process ${child.pid})`)
            resolve(message.shop)
            return void this.emit('ready')
          case 'shared':
            return this.#answerSharing?.(message.result)
          case 'error':
            return log.error(message.text)
          case 'fatal':
            log.error('The shop failed:', message.stack ?? message.reason)
            fault = message.fault
            return end(message.reason)
        }
      })

      child.once('exit', () => {
        clearTimeout(silence)
        const reason = fatalReason ?? "The shop's process ended unexpectedly"
        this.#answerSharing?.({ ok: false, code: 'failed', message: reason })
        if (!wasReady) reject(new ShopEnded(reason, fault))
        const wasToldToStop = this.#process !== child
        if (wasToldToStop) return
        // Damage there would crash every start.
        rmSync(codeFolder, { recursive: true, force: true })
        this.#process = undefined
        if (wasReady) this.#restart(reason)
      })
    })
  }

  #restart(reason: string): void {
    const now = Date.now()
    this.#deathTimes = [...this.#deathTimes.filter((time) => now - time < restartLimit.withinMs), now]
    const isWorthTrying = this.#deathTimes.length <= restartLimit.count
    log.warn(
      `The shop ${isWorthTrying ? 'is being restarted' : 'keeps stopping, so it stays stopped'}: ${reason}`,
    )
    this.#running = isWorthTrying ? this.#launch({}) : Promise.reject(new Error(reason))
    this.#running.catch((error: Error) => this.onGiveUp(error))
  }
}
