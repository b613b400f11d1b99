export type Several<Item> = readonly [Item, ...Item[]]

/** The item at `index`, going round the list as often as it takes. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length]
  if (item === undefined) throw new RangeError('There is nothing to choose from')
  return item
}

/** Chance that falls the same way each time, so that screenshots and benchmarks can be compared. */
export class Dice {
  #state = 20_240_611

  /** From 0 up to 1, by the Park-Miller generator. */
  fraction(): number {
    const modulus = 2 ** 31 - 1
    this.#state = (this.#state * 48_271) % modulus
    return this.#state / modulus
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1))
  }

  chance(share: number): boolean {
    return this.fraction() < share
  }

  pick<Item>(items: readonly Item[]): Item {
    return nth(items, this.between(0, items.length - 1))
  }

  /** Favours the start of the list, as shoppers favour a few products and live in a few cities. */
  pickEarly<Item>(items: readonly Item[]): Item {
    return nth(items, Math.floor(this.fraction() ** 2 * items.length))
  }

  digits(count: number): string {
    return String(this.between(0, 10 ** count - 1)).padStart(count, '0')
  }
}
