import { z } from 'zod'
import { idPattern } from '@shared/ids'
import type { ApiRequest } from '@shared/transport'
import type { Host, RequestOptions } from '@renderer/host/host'
import { ApiError } from '../api-error'
import { exchange, listOf, oneOf } from './exchange'
import { created, type Stored } from './wire'

const pageSize = 500
/** A server may offer pages without end. Past either of these, the copy would not fit in a window's memory. */
const largestList = { records: 100_000, characters: 200_000_000 }
/** A record's date does not move when a name that it quotes changes, so all are read again now and then. */
const wholeReadEveryMs = 5 * 60_000

type Body = Pick<ApiRequest, 'json' | 'form'>

/**
 * A copy in memory of one of the server's collections. Such a server gives no totals, miscounts its pages and
 * cannot search orders, so lists are worked out from the copy. After the first read only changes are fetched.
 */
export class Mirror<Wire extends Stored> {
  #records = new Map<string, Wire>()
  /** The date of each record as it was last read or written alone, which is what an edit has been checked against. */
  #checkedVersions = new Map<string, string>()
  #wholeReadAt = 0
  #underWay: Promise<unknown> = Promise.resolve()
  #next?: Promise<Wire[]>

  constructor(
    private readonly host: Host,
    private readonly path: string,
    private readonly schema: z.ZodType<Wire>,
  ) {}

  /** Every record, oldest first. Callers share a read, but never one that began before they asked. */
  all(): Promise<Wire[]> {
    this.#next ??= this.#underWay.then(() => {
      this.#next = undefined
      const read = this.#catchUp()
      this.#underWay = read.catch(() => undefined)
      return read
    })
    return this.#next
  }

  /** Has the next read start from nothing. */
  expire(): void {
    this.#wholeReadAt = 0
  }

  async one(id: string): Promise<Wire> {
    return this.#exchangeOne(id, { method: 'GET', path: this.#pathOf(id) })
  }

  async post(body: Body): Promise<string> {
    return (await exchange(this.host, { method: 'POST', path: this.path, ...body }, oneOf(created)))._id
  }

  /** After a wait, for a rate limit or a password, it goes only to a record that is still the one that was checked. */
  async put(id: string, body: Body, step = ''): Promise<Wire> {
    const checked = this.#checkedVersions.get(id)
    const beforeRepeat = async (): Promise<void> => {
      if ((await this.one(id)).updatedAt !== checked) throw new ApiError('conflict', 'The record has changed')
    }
    return this.#exchangeOne(id, { method: 'PUT', path: this.#pathOf(id) + step, ...body }, { beforeRepeat })
  }

  async delete(id: string): Promise<void> {
    await exchange(this.host, { method: 'DELETE', path: this.#pathOf(id) }, z.unknown())
    this.#records.delete(id)
  }

  async #exchangeOne(id: string, request: ApiRequest, options?: RequestOptions): Promise<Wire> {
    const record = await exchange(this.host, request, oneOf(this.schema), options)
    this.#checkedVersions.set(id, record.updatedAt)
    return record
  }

  #pathOf(id: string): string {
    if (!idPattern.test(id)) throw new ApiError('not-found', `${id} is not an id`)
    return `${this.path}/${id}`
  }

  async #catchUp(): Promise<Wire[]> {
    const isRecent = Date.now() - this.#wholeReadAt < wholeReadEveryMs
    if (!isRecent || !(await this.#readChanges())) {
      this.#records = await this.#read({})
      this.#wholeReadAt = Date.now()
    }
    return [...this.#records.values()]
  }

  /** False when the copy no longer adds up, as after a colleague's delete. */
  async #readChanges(): Promise<boolean> {
    let since = new Date(0).toISOString()
    for (const { updatedAt } of this.#records.values()) if (updatedAt > since) since = updatedAt
    const [changed, first] = await Promise.all([
      this.#read({ 'updatedAt[gte]': since }),
      this.#page({ limit: '1' }),
    ])
    for (const [id, record] of changed) this.#records.set(id, record)
    // With one record to a page and no filter, the number of pages is the total.
    const { size } = this.#records
    return first.paginationResult.numberOfPages === size && size <= largestList.records
  }

  async #read(filter: Record<string, string>): Promise<Map<string, Wire>> {
    const records = new Map<string, Wire>()
    let characters = 0
    for (let page = 1; ; page += 1) {
      const { data } = await this.#page({ ...filter, limit: String(pageSize), page: String(page) })
      const sizeBefore = records.size
      for (const record of data) records.set(record._id, record)
      characters += JSON.stringify(data).length
      if (records.size > largestList.records || characters > largestList.characters) {
        throw new ApiError('server-rule', `${this.path} is too long to read`, { rule: 'longList' })
      }
      if (data.length < pageSize || records.size === sizeBefore) return records
    }
  }

  #page(parameters: Record<string, string>) {
    const query = new URLSearchParams({ ...parameters, sort: 'createdAt,_id' }).toString()
    return exchange(this.host, { method: 'GET', path: `${this.path}?${query}` }, listOf(this.schema))
  }
}
