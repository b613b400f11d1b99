import { holdMs } from '@shared/calls'
import {
  callOutcome,
  callProgress,
  callQueue,
  callTurn,
  nextCallRequest,
  seatOrderParams,
  seatParams,
} from '@shared/contract/calls'
import { nothing, oneOf } from '@shared/contract/common'
import { signedOut } from '../accounts/standing'
import { commit } from '../activity/commit'
import type { Db } from '../platform/database/tables'
import type { Api, Call } from '../platform/http/api'
import { asOne } from '../wire/answers'
import { holdNext, holdOrder, release, type Seat } from './holds'
import { recordOutcome } from './outcomes'
import { readQueue } from './queue'
import { readProgress, readTurn } from './turn'

const access = 'manageOrders'

type SeatCall = Call<typeof access, { seat: string }>

function seatOf({ params, request: { session } }: SeatCall): Seat {
  if (!session) throw signedOut()
  return { seat: params.seat, sessionId: session.id }
}

async function takeTurn({ shop: { database } }: SeatCall, take: (tx: Db) => Promise<string | undefined>) {
  return asOne(await readTurn(database.read, await database.write(take)))
}

export function callRoutes(api: Api): void {
  api.route(
    'GET /calls',
    { summary: 'Count the orders that wait for a call', access, answer: oneOf(callQueue) },
    async ({ shop }) => asOne(await readQueue(shop.database.read, new Date().toISOString())),
  )

  api.route(
    'POST /calls/:seat/next',
    {
      summary: 'Take the next call',
      description: `Nobody else gets its customer for ${holdMs / 1000} seconds. Until it has an outcome, asking again gives the same call.`,
      access,
      params: seatParams,
      body: nextCallRequest,
      answer: oneOf(callTurn),
    },
    (call) => takeTurn(call, (tx) => holdNext(tx, seatOf(call), call.body)),
  )

  api.route(
    'PUT /calls/:seat/orders/:id',
    {
      summary: 'Renew your hold on a call',
      description: '`call` is null if the order needs no call any more, or a colleague has its customer.',
      access,
      params: seatOrderParams,
      answer: oneOf(callTurn),
    },
    (call) => takeTurn(call, (tx) => holdOrder(tx, seatOf(call), call.params.id)),
  )

  api.route(
    'POST /calls/:seat/orders/:id',
    {
      summary: 'Record the outcome of the call that you hold',
      access,
      params: seatOrderParams,
      body: callOutcome,
      answer: oneOf(callProgress),
    },
    (call) => {
      const { body, params } = call
      const isStep = body.outcome === 'confirmed' || body.outcome === 'cancelled'
      const intent = {
        action: isStep ? 'order.status' : `call.${body.outcome}`,
        note: body.outcome === 'cancelled' ? body.note : undefined,
      }
      return commit(call, intent, async (change) => {
        await recordOutcome(change, seatOf(call), params.id, body)
        return asOne(await readProgress(change.tx, params.id))
      })
    },
  )

  api.route(
    'DELETE /calls/:seat',
    { summary: 'Release the call that you hold', access, params: seatParams, status: 204, answer: nothing },
    (call) => call.shop.database.write((tx) => release(tx, seatOf(call))),
  )
}
