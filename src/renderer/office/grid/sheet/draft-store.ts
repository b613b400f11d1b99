import type { CellKey, Drafts } from './drafts'

const stepsMax = 100

/** The unsaved edits of one grid, with the steps that led to them. */
export class DraftStore<Item> {
  #drafts: Drafts<Item> = new Map()
  #past: Drafts<Item>[] = []
  #future: Drafts<Item>[] = []
  #listeners = new Set<() => void>()

  read = (): Drafts<Item> => this.#drafts

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** A change that the person made, and can take back. */
  step(drafts: Drafts<Item>): void {
    if (drafts === this.#drafts) return
    this.#past = [...this.#past, this.#drafts].slice(-stepsMax)
    this.#future = []
    this.amend(drafts)
  }

  /** A change that is no step, such as the server's verdict on a cell. */
  amend(drafts: Drafts<Item>): void {
    this.#drafts = drafts
    for (const listener of this.#listeners) listener()
  }

  /** After a save, the earlier steps would bring back edits of values that are gone. */
  restart(drafts: Drafts<Item>): void {
    this.#past = []
    this.#future = []
    this.amend(drafts)
  }

  can = (way: 'undo' | 'redo'): boolean => (way === 'undo' ? this.#past : this.#future).length > 0

  travel(way: 'undo' | 'redo'): void {
    const [from, to] = way === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past]
    const drafts = from.pop()
    if (!drafts) return
    to.push(this.#drafts)
    this.amend(drafts)
  }
}

/** The first cell that `drafts` has and `other` has not, or has with another text. */
export function firstDifference<Item>(drafts: Drafts<Item>, other: Drafts<Item>): CellKey | undefined {
  for (const [id, { cells }] of drafts) {
    for (const [columnId, { text }] of cells) {
      if (other.get(id)?.cells.get(columnId)?.text !== text) return { id, columnId }
    }
  }
  return undefined
}
