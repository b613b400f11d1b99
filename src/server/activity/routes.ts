import { z } from 'zod'
import { activity, changesQuery, recordChange, undoRequest } from '@shared/contract/activity'
import { bulkAnswer, createdOf, idParams, listOf, named, oneOf } from '@shared/contract/common'
import type { User } from '@shared/models'
import { staffRoles } from '@shared/roles'
import { readRows } from '../platform/database/paging'
import type { Db } from '../platform/database/tables'
import type { Api } from '../platform/http/api'
import { hasValue, listRoute } from '../platform/lists/route'
import { notFound } from '../platform/refusal'
import { asOne } from '../wire/answers'
import { writeActivity, writeRecordChange } from '../wire/history'
import { commitBulk } from './commit-bulk'
import { activityList, activityVisibleTo, readChanges, toActivities } from './history'

const params = idParams('Activity')

async function readActivity(db: Db, id: string, viewer: User) {
  const rows = await readRows(db, 'activities', [hasValue('id', id), ...activityVisibleTo(viewer)])
  const [found] = await toActivities(db, rows)
  if (!found) throw notFound('activity', id)
  return found
}

export function activityRoutes(api: Api): void {
  listRoute(api, '/activity', {
    summary: 'List who changed what. With `record`, each activity has the changes to that record alone',
    access: 'enterOffice',
    list: activityList,
    item: activity,
    where: ({ caller }) => activityVisibleTo(caller),
    async write(db, rows, { caller, query: { record } }) {
      const activities = await toActivities(
        db,
        rows,
        typeof record === 'string' ? record.toLowerCase() : undefined,
      )
      return activities.map((one) => writeActivity(one, caller))
    },
  })

  api.route(
    'GET /activity/staff',
    {
      summary: 'Name the staff, to filter activity by',
      access: 'seeAllActivity',
      answer: createdOf(z.array(named)),
    },
    async ({ shop }) => ({
      data: await shop.database.read
        .selectFrom('users')
        .select(['id as _id', 'name'])
        .where('role', 'in', staffRoles)
        .orderBy('nameKey')
        .orderBy('seq')
        .execute(),
    }),
  )

  api.route(
    'GET /activity/:id',
    { summary: 'Read an activity', access: 'enterOffice', params, answer: oneOf(activity) },
    async ({ shop, caller, params: { id } }) =>
      asOne(writeActivity(await readActivity(shop.database.read, id, caller), caller)),
  )

  api.route(
    'GET /activity/:id/changes',
    {
      summary: 'List every old and new value of an activity',
      access: 'enterOffice',
      params,
      query: changesQuery,
      answer: listOf(recordChange),
    },
    async ({ shop, caller, query, params: { id } }) => {
      const { page, limit } = query
      const { changeCount: total } = await readActivity(shop.database.read, id, caller)
      const changes = await readChanges(shop.database.read, id, (page - 1) * limit, limit)
      return {
        results: changes.length,
        total,
        paginationResult: { currentPage: page, limit, numberOfPages: Math.ceil(total / limit) },
        data: changes.map((change) => writeRecordChange(change, caller)),
      }
    },
  )

  api.route(
    'POST /activity/:id/undo',
    {
      summary: 'Undo a change, with the rest of its batch. To redo it, undo the undo',
      description:
        'If anything has changed again since, nothing is undone: the answer is 409 with `conflicts`, and with ' +
        'the numbers of `blocked` records and of the `rest` in `details`.',
      access: 'enterOffice',
      params,
      body: undoRequest,
      answer: bulkAnswer,
    },
    async (call) => {
      const {
        shop,
        body,
        params: { id },
      } = call
      const [named] = await readRows(shop.database.read, 'activities', [hasValue('id', id)])
      const rowCount = named?.changeCount ?? 0
      return commitBulk(call, { action: 'undo', rowCount }, { undo: id, skipConflicts: body.skipConflicts })
    },
  )
}
