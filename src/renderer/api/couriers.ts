import type {
  CashAction,
  WireBalance,
  WireCandidate,
  WireCourier,
  WireHandOver,
  WireNewHandOver,
  WireParcel,
  WireStatement,
} from '@shared/contract/couriers'
import type { WireBulkAnswer } from '@shared/contract/common'
import type { StatementReading, StatementRun } from '@shared/contract/statements'
import type { Entity } from '@shared/models'
import { toDirhams } from '@shared/money'
import type { ApiRequest, Upload } from '@shared/transport'
import type { OfficeHost } from '@renderer/host/host'
import { call, pathOf, reader, unwrap } from './client'
import { editor, putChanges, type Saved, type SavedRows } from './editor'
import type { ListQuery, OrderQuery, Selection } from './list-query'
import { writeSelection } from './wire'

/** These records are only shown, so they keep the wire's shape and its dirhams. */
type Listed<Wire> = Wire & { id: string }
export type Courier = Listed<WireCourier>
export type Parcel = Listed<WireParcel>
export type HandOver = Listed<WireHandOver>
export type Statement = Listed<WireStatement>
export type CourierFields = Pick<Courier, 'name' | 'phone' | 'trackingPrefix' | 'payoutDays'>

export type ParcelQuery = ListQuery<
  'createdAt' | 'owedSince' | 'owedCentimes' | 'dueCentimes',
  'courierId' | 'order' | 'handOver' | 'statement' | 'state' | 'isOwed' | 'owedSince'
>
export type BatchQuery = ListQuery<'createdAt', 'id' | 'courierId'>

export interface StatementUpload {
  courierId: string
  file: Upload
  reading: StatementReading
}

export function couriersApi(host: OfficeHost) {
  const readerOf = <Wire extends { _id: string }, Query extends ListQuery>(entity: Entity, path: string) =>
    reader<Query, Wire, Listed<Wire>>(host, { entity, path, read: (wire) => ({ ...wire, id: wire._id }) })

  async function ask<Data>(request: ApiRequest, signal?: AbortSignal): Promise<Saved & { data: Data }> {
    const { body, activityId } = await call<{ data: Data }>(host, 'parcel', request, { signal })
    return { data: body.data, activityId }
  }

  function statementRequest({ courierId, file, reading }: StatementUpload, plan?: string): ApiRequest {
    const query = new URLSearchParams({ reading: JSON.stringify(reading), ...(plan && { plan }) })
    const path = `${pathOf('/couriers', courierId)}/statements${plan ? '' : '/check'}?${query.toString()}`
    return { method: 'POST', path, form: [['file', file]] }
  }

  const { create, update, remove } = editor<CourierFields, ListQuery>(host, {
    entity: 'courier',
    path: '/couriers',
  })
  return {
    ...readerOf<WireCourier, ListQuery>('courier', '/couriers'),
    create,
    update,
    remove,
    balances: async (signal?: AbortSignal) =>
      (await ask<WireBalance[]>({ method: 'GET', path: '/couriers/balances' }, signal)).data,

    parcels: readerOf<WireParcel, ParcelQuery>('parcel', '/parcels').list,
    retrack: (parcel: Parcel, trackingNumber: string): Promise<Saved> =>
      putChanges(host, 'parcel', pathOf('/parcels', parcel.id), { trackingNumber }, parcel),
    async settle(
      selection: Selection<ParcelQuery>,
      action: CashAction,
      { centimes, note, idempotencyKey }: { centimes?: number; note?: string; idempotencyKey?: string } = {},
    ): Promise<SavedRows> {
      const json = {
        selection: writeSelection('parcel', selection),
        action,
        amount: centimes && toDirhams(centimes),
        note,
      }
      const { data, activityId } = await ask<WireBulkAnswer['data']>({
        method: 'POST',
        path: '/parcels/cash',
        json,
        idempotencyKey,
      })
      return { changed: data.changed, activityId }
    },

    async candidates(orders: Selection<OrderQuery> | { code: string }): Promise<WireCandidate[]> {
      const json = 'code' in orders ? orders : { selection: writeSelection('order', orders) }
      return (await ask<WireCandidate[]>({ method: 'POST', path: '/hand-overs/candidates', json })).data
    },
    handOver: (json: WireNewHandOver, idempotencyKey: string) =>
      ask<WireHandOver>({ method: 'POST', path: '/hand-overs', json, idempotencyKey }),
    handOvers: readerOf<WireHandOver, BatchQuery>('parcel', '/hand-overs').list,
    async downloadSheet(id: string, format: 'xlsx' | 'csv', fileName: string): Promise<void> {
      unwrap(await host.download(`${pathOf('/hand-overs', id)}/sheet?format=${format}`, fileName), 'parcel')
    },

    statements: readerOf<WireStatement, BatchQuery>('parcel', '/statements').list,
    checkStatement: async (upload: StatementUpload, signal?: AbortSignal) =>
      (await ask<StatementRun>(statementRequest(upload), signal)).data,
    /** Records what the dry run with this plan showed, or is refused. */
    importStatement: (upload: StatementUpload, plan: string) =>
      ask<StatementRun>(statementRequest(upload, plan)),
  }
}
