/** Lets a launch's first rows go ahead of the dozen small requests, such as the menu's counts, that would slow them. */
import type { OfficeHost } from '@renderer/host/host'

/** A slow answer holds the others up no longer than this. */
const patienceMs = 1000

let turn: Promise<void> | undefined

/** Requests made from now on wait until `reading` has ended and the page has drawn it. */
export function giveWayTo(reading: Promise<void>): void {
  turn = new Promise<void>((resolve) => {
    void reading.then(() => requestIdleCallback(() => resolve()))
    setTimeout(resolve, patienceMs)
  }).then(() => (turn = undefined))
}

export const inTurn = (host: OfficeHost): OfficeHost => ({
  ...host,
  request: (...args) => (turn ? turn.then(() => host.request(...args)) : host.request(...args)),
})
