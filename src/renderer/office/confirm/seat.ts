import type { CallOutcome, CallProgress, CallTurn } from '@shared/calls'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { Order } from '@shared/models'
import type { Saved } from '@renderer/api/editor'
import { api } from '../api'

export interface Recorded extends Saved, CallProgress {
  order: Order
  outcome: CallOutcome['outcome']
}

export interface Turn extends CallTurn {
  /** Goes up each time the page moves on. */
  round: number
  /** The call on the screen has been dealt with, or taken, by someone else. */
  isLost: boolean
  hasSkipped: boolean
  last?: Recorded
}

/** One open call page, as the server knows it. Its requests go one at a time, or a late renewal could undo a skip. */
export class Seat {
  readonly id = newId()
  #requests: Promise<unknown> = Promise.resolve()
  #isOpen = true
  #shown?: CallTurn['call']
  #round = 0
  #skip: string[] = []
  #prefer?: string
  #last?: Recorded

  #inTurn<Result>(request: () => Promise<Result>): Promise<Result> {
    const result = this.#requests.then(request)
    this.#requests = result.catch(() => {})
    return result
  }

  async #take(): Promise<CallTurn> {
    const turn = await api.calls.next(this.id, { skip: this.#skip, prefer: this.#prefer })
    this.#prefer = undefined
    this.#round += 1
    if (turn.call?.order.id === this.#last?.order.id) this.#last = undefined
    return turn
  }

  /** Renews the call on the screen, or takes the next. A call is never swapped under the reader's eyes. */
  read = (): Promise<Turn> =>
    this.#inTurn(async () => {
      const { call, queue } = await (this.#shown
        ? api.calls.renew(this.id, this.#shown.order.id)
        : this.#take())
      this.#shown = call ?? this.#shown
      return {
        call: this.#shown ?? null,
        queue,
        round: this.#round,
        isLost: !call && Boolean(this.#shown),
        hasSkipped: this.#skip.length > 0,
        last: this.#last,
      }
    })

  record = (order: Order, result: CallOutcome): Promise<Recorded> =>
    this.#inTurn(async () => {
      this.#last = { ...(await api.calls.record(this.id, order.id, result)), order, outcome: result.outcome }
      this.#shown = null
      return this.#last
    })

  /** Makes the next reading take a call afresh: any, not this customer's, the skipped ones again, or the one undone. */
  moveOn = (way: 'next' | 'skip' | 'unskip' | 'back'): Promise<void> =>
    this.#inTurn(async () => {
      if (way === 'skip' && this.#shown)
        this.#skip = [...this.#skip, this.#shown.order.id].slice(-limits.skippedCallsMax)
      if (way === 'unskip') this.#skip = []
      if (way === 'back') this.#prefer = this.#last?.order.id
      this.#shown = null
    })

  /** Gives the way to leave, which releases the customer. So does closing the window. */
  sit = (): (() => void) => {
    const release = (): void => void api.calls.release(this.id)
    this.#isOpen = true
    window.addEventListener('pagehide', release)
    return () => {
      this.#isOpen = false
      window.removeEventListener('pagehide', release)
      void this.#inTurn(async () => this.#isOpen || release())
    }
  }
}
