/** List, read, create, edit and delete for a kind of record that needs nothing more. */
import { z } from 'zod'
import {
  bulkAnswer,
  createdOf,
  deleteSelection,
  id as recordId,
  idParams,
  nothing,
  oneOf,
  seenValues,
} from '@shared/contract/common'
import { limits } from '@shared/limits'
import type { Permission } from '@shared/roles'
import { type ListedTable, readRows } from '../platform/database/paging'
import type { Db } from '../platform/database/tables'
import type { Access, Api, Call, Route } from '../platform/http/api'
import { hasValue, type Listing, listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { notDeleted } from '../platform/lists/list'
import { notFound } from '../platform/refusal'
import { asOne } from '../wire/answers'
import { readEdit, readFields } from '../wire/requests'
import type { Change } from './change'
import { bulkAnswerOf, commit } from './commit'
import { editRecords } from './edit-many'
import { createRecord, deleteRecord, editRecord, type RecordKind } from './records'

interface Records<Table extends ListedTable, Fields extends object> extends Pick<
  Route<Access, never, never, never>,
  'tidy' | 'pictureFields'
> {
  kind: RecordKind<Fields>
  listing: Listing<Access, Table>
  editors: Permission
  newBody: z.ZodObject
  editBody: z.ZodType<{ was?: object }>
  /** For the fields that `newBody` leaves optional. */
  defaults?: Partial<Fields>
  remove?(change: Change, id: string): Promise<void>
}

export function recordRoutes<Table extends ListedTable, Fields extends object>(
  api: Api,
  path: `/${string}`,
  records: Records<Table, Fields>,
): void {
  const { kind, listing, editors: access, tidy, pictureFields } = records
  const { entity, noun } = kind
  const { item, list } = listing
  const params = idParams(noun)
  const remove = records.remove ?? ((change, id) => deleteRecord(change, kind, id))

  async function readOne(db: Db, id: string, call: Call): Promise<Record<string, unknown>> {
    const rows = await readRows(db, list.table, [hasValue('id', id), notDeleted])
    const [record] = await listing.write(db, rows, call)
    if (!record) throw notFound(noun, id)
    return record
  }

  listRoute(api, path, listing)

  api.route(
    `GET ${path}/:id`,
    { summary: `Read a ${noun}`, access: listing.access, params, answer: oneOf(item) },
    async (call) => asOne(await readOne(call.shop.database.read, call.params.id, call)),
  )

  api.route(
    `POST ${path}`,
    {
      summary: `Add a ${noun}`,
      access,
      body: records.newBody,
      tidy,
      pictureFields,
      status: 201,
      answer: createdOf(item),
    },
    (call) =>
      commit(call, { action: `${entity}.create` }, async (change) => {
        const id = await createRecord(change, kind, {
          ...records.defaults,
          ...readFields<Fields>(entity, call.body),
        })
        return { data: await readOne(change.tx, id, call) }
      }),
  )

  api.route(
    `PUT ${path}/:id`,
    {
      summary: `Edit a ${noun}`,
      access,
      params,
      body: records.editBody,
      tidy,
      pictureFields,
      answer: oneOf(item),
    },
    (call) =>
      commit(call, { action: `${entity}.update` }, async (change) => {
        await editRecord(change, kind, readEdit<Fields>(entity, call.params.id, call.body))
        return asOne(await readOne(change.tx, call.params.id, call))
      }),
  )

  const bulkEdit = z.strictObject({
    changes: z
      .array(z.strictObject({ id: recordId(noun), set: records.newBody.partial(), was: seenValues }))
      .max(limits.selectionMax, `Change at most ${limits.selectionMax} rows at once`),
  })
  api.route(
    `POST ${path}/bulk`,
    { summary: `Edit every named ${noun}, or none`, access, body: bulkEdit, answer: bulkAnswer },
    (call) =>
      commit(call, { action: `${entity}.update` }, async (change) => {
        const edits = call.body.changes.map(({ id, set, was }) =>
          readEdit<Fields>(entity, id, { ...set, was }),
        )
        await editRecords(change, kind, edits)
        return bulkAnswerOf(change)
      }),
  )

  api.route(`DELETE ${path}/:id`, { summary: `Delete a ${noun}`, access, params, answer: nothing }, (call) =>
    commit(call, { action: `${entity}.delete` }, (change) => remove(change, call.params.id)),
  )

  api.route(
    `POST ${path}/selection`,
    { summary: `Delete every selected ${noun}, or none`, access, body: deleteSelection, answer: bulkAnswer },
    (call) =>
      commit(call, { action: `${entity}.delete` }, async (change) => {
        for (const id of await selectedIds(change.tx, list, call.body.selection)) await remove(change, id)
        return bulkAnswerOf(change)
      }),
  )
}
