import type { WireList } from '@shared/contract/common'
import type { Entity, Page } from '@shared/models'
import type { ApiRequest, ApiResult } from '@shared/transport'
import type { Host, RequestOptions } from '@renderer/host/host'
import { ApiError } from './api-error'
import type { ListQuery } from './list-query'
import { readFailure, readPage, writeQuery } from './wire'

export interface Answer<Body> {
  body: Body
  activityId?: string
}

/** The answer of a successful call, or else a thrown `ApiError`. */
export function unwrap<Body>(result: ApiResult, entity: Entity): Answer<Body> {
  if (!result.ok) throw new ApiError(result.code, result.message)
  if (result.status >= 300) throw readFailure(result, entity)
  return { body: result.body as Body, activityId: result.activityId }
}

export const isSignedOut = (result: ApiResult): boolean =>
  result.ok && result.status === 401 && readFailure(result, 'staff').code === 'signed-out'

export async function call<Body>(
  host: Host,
  entity: Entity,
  request: ApiRequest,
  options?: RequestOptions,
): Promise<Answer<Body>> {
  return unwrap<Body>(await host.request(request, options), entity)
}

/** Where one kind of record lives, and how to read it. */
export interface Resource<Wire, Item> {
  entity: Entity
  path: string
  read: (wire: Wire) => Item
}

export const pathOf = (base: string, id: string): string => `${base}/${encodeURIComponent(id)}`

export function reader<Query extends ListQuery, Wire, Item>(
  host: Host,
  { entity, path, read }: Resource<Wire, Item>,
) {
  return {
    async list(query: Query, signal?: AbortSignal): Promise<Page<Item>> {
      const request = { method: 'GET', path: `${path}?${writeQuery(entity, query)}` } as const
      const { body } = await call<WireList<Wire>>(host, entity, request, { signal })
      return readPage(body, read)
    },
    async get(id: string, signal?: AbortSignal): Promise<Item> {
      const { body } = await call<{ data: Wire }>(
        host,
        entity,
        { method: 'GET', path: pathOf(path, id) },
        { signal },
      )
      return read(body.data)
    },
  }
}
