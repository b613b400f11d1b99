import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { Restored, RestoreOutcome } from '@shared/backups'
import { meta } from '@shared/contract/shop'
import type {
  DemoLogin,
  NewShop,
  SavedServer,
  ShopChoice,
  ShopFailure,
  ShopResult,
  ShopsOverview,
} from '@shared/desktop/shops'
import type { Keychain } from '../keychain/keychain'
import { log } from '../log'
import { profileFolder } from '../profile'
import { ShopConnection } from '../proxy/shop-connection'
import { settings } from '../settings'
import { deviceNameFor } from './device-name'
import { LocalShop } from './local-shop'
import { failureOf } from './shop-failure'

const folders = { own: join(profileFolder, 'shop'), demo: join(profileFolder, 'demo') }
export const ownShopFolder = folders.own
/** Written last, so that a demo whose filling was cut short is made afresh. */
const demoFilledMark = join(folders.demo, 'filled')

const exists = (kind: 'own' | 'demo'): boolean => existsSync(kind === 'own' ? folders.own : demoFilledMark)

const savedServers = (): SavedServer[] => settings.get('servers') ?? []
const serversBut = (url: string): SavedServer[] => savedServers().filter((server) => server.url !== url)

const refusal = z.object({ message: z.string() })

interface OpenShop {
  choice: ShopChoice
  connection: ShopConnection
  local?: LocalShop
  failure?: ShopFailure
  hasOtherCertificate?: boolean
}

/** Which shop the app works on, and the ways into each. One is open at a time. */
export class Shops extends EventEmitter<{ change: []; ownShopReady: [] }> {
  #current?: OpenShop
  /** Kept apart from `#current` so that quitting also stops a shop that is still being opened. */
  #local?: LocalShop
  #restored?: Restored
  #queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly keychain: Keychain) {
    super()
    keychain.on('change', () => this.emit('change'))
  }

  get connection(): ShopConnection | undefined {
    return this.#current?.connection
  }

  get server(): SavedServer | undefined {
    const choice = this.#current?.choice
    return choice?.kind === 'server' ? choice : undefined
  }

  /** The owner's shop, while it is the open one. The demo is never shared. */
  get ownShop(): LocalShop | undefined {
    return this.#current?.choice.kind === 'own' ? this.#current.local : undefined
  }

  /** Whether other computers depend on this app. */
  get isShared(): boolean {
    return this.ownShop !== undefined && settings.get('isShared') === true
  }

  overview(): ShopsOverview {
    return {
      current: this.#current?.choice,
      failure: this.#current?.failure,
      hasOtherCertificate: this.#current?.hasOtherCertificate,
      ownShopName: exists('own') ? settings.get('ownShopName') : undefined,
      restored: this.#restored,
      hasDemo: exists('demo'),
      servers: savedServers(),
      remembersSignIn: this.keychain.remembers,
    }
  }

  /** Goes back to the shop that was open last time. The window need not wait: its requests will. */
  resume(): void {
    const choice = settings.get('currentShop')
    if (!choice || (choice.kind !== 'server' && !exists(choice.kind))) return
    const shop = choice.kind === 'server' ? this.#serverShop(choice) : this.#localShop(choice.kind)
    this.#current = shop
    shop.local?.start().catch((error: Error) => this.#setFailure(shop, error))
  }

  create(newShop: NewShop): Promise<ShopResult> {
    return this.#switch(async () => {
      const shop = this.#localShop('own')
      const { setupToken } = await shop.local.start()
      if (!setupToken) {
        await this.#noteOwnName(shop)
        return { ok: false, code: 'already-created', message: '' }
      }
      // What was chosen for an earlier shop in this folder does not open the new one.
      settings.set('isShared', undefined)
      const result = await this.#signIn(shop, '/setup', { ...newShop, token: setupToken })
      if (result.ok) await this.#noteOwnName(shop)
      return result
    })
  }

  openOwn(): Promise<ShopResult> {
    return this.#switch(async () => {
      const shop = this.#localShop('own')
      const { setupToken } = await shop.local.start()
      await this.#noteOwnName(shop)
      if (setupToken) throw new Error(`${folders.own} holds no shop`)
      this.#setCurrent(shop)
      return { ok: true }
    })
  }

  openDemo(onProgress: (fraction: number) => void): Promise<ShopResult<{ login: DemoLogin }>> {
    return this.#switch<{ login: DemoLogin }>(async () => {
      const isFilled = exists('demo')
      if (!isFilled) await rm(folders.demo, { recursive: true, force: true })
      const shop = this.#localShop('demo')
      const { demoLogin } = await shop.local.start({ demo: isFilled ? 'new-password' : 'fill', onProgress })
      if (!demoLogin) throw new Error('The demo started without a way in')
      await writeFile(demoFilledMark, '')
      const result = await this.#signIn(shop, '/auth/login', demoLogin)
      return result.ok ? { ok: true, login: demoLogin } : result
    })
  }

  /** `fingerprint` is the one that the person has compared, if they were shown one. */
  connect(address: string, fingerprint?: string): Promise<ShopResult> {
    return this.#switch(async () => {
      const { findServer } = await import('./find-server')
      const result = await findServer(address, { saved: savedServers(), fingerprint })
      if (!result.ok) return result
      const { url, certificate } = result.server
      const wasPinned = savedServers().find((saved) => saved.url === url)?.certificate
      // A sign-in is never shown to the holder of another certificate.
      if (certificate !== wasPinned) await this.keychain.tokenOf(url).clear()
      settings.set('servers', [result.server, ...serversBut(result.server.url)])
      this.#setCurrent(this.#serverShop(result.server))
      return { ok: true }
    })
  }

  /** Takes a server off the welcome screen, and its sign-in out of the keychain. */
  async forget(url: string): Promise<void> {
    const server = savedServers().find((saved) => saved.url === url)
    if (!server) return
    settings.set('servers', serversBut(url))
    this.emit('change')
    await this.#serverShop(server).connection.signOut()
  }

  restart(): Promise<ShopResult> {
    return this.#inTurn(async () => {
      const shop = this.#current
      await shop?.local?.start()
      if (shop) this.#setFailure(shop, undefined)
      return { ok: true }
    })
  }

  /** Stops the own shop for `restore`, and then leaves it closed. After a failure it goes on as it was. */
  restoreOwn(restore: () => Promise<RestoreOutcome>): Promise<RestoreOutcome> {
    const outcome = this.#queue.then(async () => {
      const shop = this.#current
      await this.stop()
      const result = await restore()
      if (result.ok) {
        settings.set('ownShopName', result.backup.shopName)
        this.#restored = result.backup
        this.#setCurrent(undefined)
      } else await shop?.local?.start().catch((error: Error) => this.#setFailure(shop, error))
      return result
    })
    this.#queue = outcome.catch(() => {})
    return outcome
  }

  /** The sign-in is kept for the next visit. */
  async leave(): Promise<void> {
    await this.#switch(() => Promise.resolve({ ok: true }))
  }

  async stop(): Promise<void> {
    await this.#local?.stop()
  }

  /** Leaves the present shop, then opens another. */
  #switch<Extra>(open: () => Promise<ShopResult<Extra>>): Promise<ShopResult<Extra>> {
    return this.#inTurn(async () => {
      this.#setCurrent(undefined)
      await this.stop()
      return open()
    })
  }

  /** One change at a time: two processes must never share a folder. */
  #inTurn<Extra>(change: () => Promise<ShopResult<Extra>>): Promise<ShopResult<Extra>> {
    const result = this.#queue.then(change).catch((error: Error): ShopResult<Extra> => {
      log.error('The shop could not be opened:', error.message)
      return failureOf(error)
    })
    this.#queue = result
    return result
  }

  #localShop(kind: 'own' | 'demo'): OpenShop & { local: LocalShop } {
    const local = new LocalShop(folders[kind], (error) => this.#setFailure(shop, error))
    const token = this.keychain.tokenOf(kind)
    const connection = new ShopConnection(
      () => local.address(),
      token,
      undefined,
      () => deviceNameFor(kind),
    )
    const shop = { choice: { kind }, connection, local }
    local.on('ready', () => local === this.ownShop && this.emit('ownShopReady'))
    this.#local = local
    return shop
  }

  #serverShop(server: SavedServer): OpenShop {
    const { url, certificate } = server
    const onCheck = (isSame: boolean): void => this.#setOtherCertificate(shop, !isSame)
    const pin = certificate === undefined ? undefined : { certificate, onCheck }
    const token = this.keychain.tokenOf(url)
    const connection = new ShopConnection(
      () => Promise.resolve(url),
      token,
      pin,
      () => deviceNameFor(url),
    )
    const shop: OpenShop = { choice: { ...server, kind: 'server' }, connection }
    return shop
  }

  async #signIn(shop: OpenShop, path: string, json: object): Promise<ShopResult> {
    const answer = await shop.connection.asStaff({ method: 'POST', path, json })
    if (!answer.ok) throw new Error(answer.message)
    if (answer.status >= 300) {
      const message = refusal.safeParse(answer.body).data?.message ?? `HTTP ${answer.status}`
      return { ok: false, code: 'refused', message }
    }
    this.#setCurrent(shop)
    return { ok: true }
  }

  /** The welcome screen names the shop without starting it, so the name is noted at each opening. */
  async #noteOwnName({ connection }: OpenShop): Promise<void> {
    const answer = await connection.asVisitor({ method: 'GET', path: '/meta' })
    if (!answer.ok) throw new Error(answer.message)
    const { name, needsSetup } = meta.parse(answer.body).shop
    settings.set('ownShopName', needsSetup ? undefined : name)
    this.emit('change')
  }

  #setCurrent(shop: OpenShop | undefined): void {
    if (shop) this.#restored = undefined
    this.#current = shop
    settings.set('currentShop', shop?.choice)
    this.emit('change')
    if (this.ownShop) this.emit('ownShopReady')
  }

  #setOtherCertificate(shop: OpenShop, isOther: boolean): void {
    if (isOther === Boolean(shop.hasOtherCertificate)) return
    if (isOther) log.warn('A shared shop was refused: its certificate is not the pinned one')
    shop.hasOtherCertificate = isOther
    this.emit('change')
  }

  #setFailure(shop: OpenShop, error: Error | undefined): void {
    shop.failure = error && failureOf(error)
    this.emit('change')
  }
}
