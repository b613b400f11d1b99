import type { CallOutcome, CallProgress, CallQueue, CallTurn } from '@shared/calls'
import type { WireCallTurn } from '@shared/contract/calls'
import type { ApiRequest } from '@shared/transport'
import type { Host } from '@renderer/host/host'
import { call, pathOf } from './client'
import { readCustomer } from './customers'
import type { Saved } from './editor'
import { readOrder } from './wire'

export interface NextCall {
  /** Orders whose customers are passed over. */
  skip: string[]
  prefer?: string
}

const seatPath = (seat: string): string => pathOf('/calls', seat)
const orderPath = (seat: string, orderId: string): string => pathOf(`${seatPath(seat)}/orders`, orderId)

export function callQueueCalls(host: Host) {
  async function takeTurn(request: ApiRequest): Promise<CallTurn> {
    const { call: held, queue } = (await call<{ data: WireCallTurn }>(host, 'call', request)).body.data
    if (!held) return { call: null, queue }
    const customer = held.customer && readCustomer(held.customer)
    return { call: { ...held, order: readOrder(held.order), customer }, queue }
  }

  return {
    queue: async (signal?: AbortSignal): Promise<CallQueue> =>
      (await call<{ data: CallQueue }>(host, 'call', { method: 'GET', path: '/calls' }, { signal })).body
        .data,

    next: (seat: string, json: NextCall) =>
      takeTurn({ method: 'POST', path: `${seatPath(seat)}/next`, json }),

    renew: (seat: string, orderId: string) => takeTurn({ method: 'PUT', path: orderPath(seat, orderId) }),

    async record(seat: string, orderId: string, json: CallOutcome): Promise<Saved & CallProgress> {
      const request = { method: 'POST', path: orderPath(seat, orderId), json } as const
      const { body, activityId } = await call<{ data: CallProgress }>(host, 'call', request)
      return { ...body.data, activityId }
    },

    /** Never fails: a hold that is not released lapses by itself. */
    async release(seat: string): Promise<void> {
      await host.request({ method: 'DELETE', path: seatPath(seat) }, { outlivesPage: true })
    },
  }
}
