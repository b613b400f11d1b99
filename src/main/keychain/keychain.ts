import { EventEmitter } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { log } from '../log'
import { findVault, type Vault } from './vaults'

/** One shop's token. No call throws: at worst, the person signs in again. */
export interface SavedToken {
  read(): Promise<string | undefined>
  save(token: string): Promise<void>
  clear(): Promise<void>
}

// A damaged secret might not even be fit for an HTTP header.
const tokenPattern = /^[\w.~+/=-]+$/

/** A locked keychain may wait for ever for its password. The app does not. */
const patienceMs = 4_000

/** Holds tokens in memory, and in a vault where this computer has one. Make it once the app is ready. */
export class Keychain extends EventEmitter<{ change: [] }> {
  /** Whether a sign-in will outlast the app, as far as is known yet. */
  remembers = true
  readonly #tokens = new Map<string, Promise<string | undefined>>()
  /** Resolves to the vault once every earlier use of it has ended. */
  #vault?: Promise<Vault | undefined>

  /** Looks for the vault now, instead of at its first use. */
  open(): void {
    void this.#vaultInTurn()
  }

  tokenOf(shop: string): SavedToken {
    return {
      read: () => {
        const token = this.#tokens.get(shop) ?? this.#load(shop)
        this.#tokens.set(shop, token)
        return token
      },
      save: async (token) => {
        this.#tokens.set(shop, Promise.resolve(token))
        const isSaved = await this.#use('saved', (vault) => vault.write(shop, token).then(() => true))
        this.#setRemembers(isSaved ?? false)
      },
      clear: async () => {
        this.#tokens.set(shop, Promise.resolve(undefined))
        await this.#use('removed', (vault) => vault.remove(shop))
      },
    }
  }

  async #load(shop: string): Promise<string | undefined> {
    const secret = await this.#use('read', (vault) => vault.read(shop))
    return secret && tokenPattern.test(secret) ? secret : undefined
  }

  /** One use at a time, so that a slow removal cannot take the next sign-in with it. */
  #use<Result>(verb: string, work: (vault: Vault) => Promise<Result>): Promise<Result | undefined> {
    const ready = this.#vaultInTurn()
    const result = ready
      .then((vault) => vault && work(vault))
      .catch((error: unknown) => {
        log.warn(`The sign-in could not be ${verb}: ${String(error)}`)
        return undefined
      })
    this.#vault = result.then(() => ready)
    return Promise.race([result, delay(patienceMs, undefined, { ref: false })])
  }

  #vaultInTurn(): Promise<Vault | undefined> {
    return (this.#vault ??= findVault().then((vault) => {
      this.#setRemembers(vault !== undefined)
      return vault
    }))
  }

  #setRemembers(remembers: boolean): void {
    this.remembers = remembers
    this.emit('change')
  }
}
