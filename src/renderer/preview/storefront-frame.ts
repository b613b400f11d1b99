import type { PreviewCommand, StorefrontMove } from '@shared/preview-messages'
import { storefrontPath } from '../storefront/storefront-path'

/** Where the storefront is. `keys` names the entries of its history, which a browser does not let a page read. */
export interface Whereabouts {
  path: string
  keys: string[]
  position: number
}

function afterMove({ keys, position }: Whereabouts, { path, key, action }: StorefrontMove): Whereabouts {
  if (keys.includes(key)) return { path, keys, position: keys.indexOf(key) }
  if (action === 'PUSH') return { path, keys: [...keys.slice(0, position + 1), key], position: position + 1 }
  if (action === 'REPLACE') return { path, keys: keys.with(position, key), position }
  return { path, keys: [key], position: 0 }
}

/** Steers the storefront inside the preview's frame, and follows where it goes. */
export class StorefrontFrame {
  readonly firstPath: string
  #whereabouts: Whereabouts
  #storefront: Window | undefined
  /** Commands given before the storefront has started. */
  #waiting: PreviewCommand[] = []
  #listeners = new Set<() => void>()

  constructor(path: string | null) {
    this.firstPath = storefrontPath(path)
    this.#whereabouts = { path: this.firstPath, keys: ['default'], position: 0 }
    window.addEventListener('message', (event: MessageEvent<StorefrontMove>) => {
      const frame = window.frames[0]
      if (frame && event.source === frame && event.data.type === 'moved') this.#follow(frame, event.data)
    })
  }

  show(path: string): void {
    this.#send({ type: 'show', path: storefrontPath(path) })
  }

  step(by: -1 | 1): void {
    this.#send({ type: 'step', by })
  }

  refresh(): void {
    this.#send({ type: 'refresh' })
  }

  whereabouts = (): Whereabouts => this.#whereabouts

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  #send(command: PreviewCommand): void {
    if (this.#storefront) this.#storefront.postMessage(command, '/')
    else this.#waiting.push(command)
  }

  #follow(storefront: Window, move: StorefrontMove): void {
    this.#storefront = storefront
    this.#waiting.splice(0).forEach((command) => this.#send(command))
    this.#whereabouts = afterMove(this.#whereabouts, move)
    // Reloading the preview then comes back to the same page.
    history.replaceState(null, '', `?${new URLSearchParams({ path: move.path }).toString()}`)
    this.#listeners.forEach((listener) => listener())
  }
}
