import { join } from 'node:path'
import {
  type SharingFailure,
  sharingPorts,
  type SharingResult,
  type SharingState,
} from '@shared/desktop/sharing'
import { log } from '../log'
import { profileFolder } from '../profile'
import { settings } from '../settings'
import type { Shops } from '../shops/shops'
import { everyNetwork, networkAddresses } from './network-addresses'
import { Presence } from './presence'
import { mayCutOff, wantsAnotherTry } from './warnings'

const host = process.env.HANOUT_SHARING_HOST || everyNetwork
/** Outside the shop's folder, so that no backup holds the key and no restore changes it. */
const certificateFile = join(profileFolder, 'sharing', 'certificate.pem')

const failed = (message: string): SharingFailure => ({ ok: false, code: 'failed', message })

const notAdmin: SharingFailure = { ok: false, code: 'not-admin', message: '' }

/** Opens the shop on this computer to others. */
export class Sharing {
  /** What the shop's present process last answered. */
  #outcome?: SharingResult
  #presence?: Presence
  #queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly shops: Shops,
    private readonly showOffice: () => void,
  ) {
    shops.on('change', () => this.showPresence())
    this.showPresence()
  }

  get port(): number {
    return settings.get('sharingPort') ?? sharingPorts.usual
  }

  state(): SharingState {
    const { port } = this
    if (!this.shops.isShared) return { isOn: false, port, addresses: [] }
    return {
      isOn: true,
      port,
      addresses: networkAddresses(host).map((address) => `${address}:${port}`),
      fingerprint: this.#outcome?.ok ? this.#outcome.fingerprint : undefined,
      failure: this.#outcome?.ok === false ? this.#outcome : undefined,
    }
  }

  /** The shop, not the page, says whether an admin is asking. A change that fails leaves all as it was. */
  set(isOn: boolean, port: number): Promise<SharingResult> {
    return this.#inTurn(async () => {
      const { ownShop, connection } = this.shops
      if (!ownShop || !(await connection?.isAllowedTo('manageSettings'))) return notAdmin
      const outcome = await this.#tell(isOn ? port : undefined)
      if (!outcome.ok) return outcome
      settings.set('sharingPort', port)
      settings.set('isShared', isOn)
      this.#setOutcome(outcome)
      return outcome
    })
  }

  /** Shares a shop that has just started. Never on another port: the other computers would not find it there. */
  async resume(): Promise<void> {
    const result = await this.#inTurn(async () => {
      if (!this.shops.isShared) return { ok: true }
      const outcome = await this.#tell(this.port)
      this.#setOutcome(outcome)
      return outcome
    })
    if (result.ok || !this.shops.isShared) return
    if (await wantsAnotherTry(result, this.port)) await this.resume()
  }

  mayLeave(): Promise<boolean> {
    return mayCutOff('switchShop')
  }

  /** Brings the tray up to date, in the office's language. */
  showPresence(): void {
    if (this.shops.isShared) {
      this.#presence ??= new Presence(this.showOffice)
      this.#presence.show(this.#outcome?.ok && !this.shops.overview().failure ? 'shared' : 'notShared')
    } else {
      this.#presence?.end()
      this.#presence = undefined
    }
  }

  /** Has the shop listen on this port, or on none. */
  async #tell(port: number | undefined): Promise<SharingResult> {
    const { ownShop } = this.shops
    if (!ownShop) throw new Error('The shop is not running')
    const outcome = await ownShop.share(port === undefined ? undefined : { host, port, certificateFile })
    if (!outcome.ok) log.warn(`The shop could not be shared: ${outcome.message}`)
    else log.info(port === undefined ? 'The shop is not shared' : `The shop is shared: port ${port}`)
    return outcome
  }

  #setOutcome(outcome: SharingResult): void {
    this.#outcome = outcome
    this.showPresence()
  }

  #inTurn(change: () => Promise<SharingResult>): Promise<SharingResult> {
    const result = this.#queue.then(change).catch((error: Error) => failed(error.message))
    this.#queue = result
    return result
  }
}
