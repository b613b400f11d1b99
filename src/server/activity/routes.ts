import { bulkAnswer, idParams } from '@shared/contract/common'
import { activity } from '@shared/contract/shop'
import type { Api } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { writeActivity } from '../wire/answers'
import { bulkAnswerOf, commit } from './commit'
import { activityList, activityVisibleTo, toActivities } from './history'
import { undoActivity } from './undo'

export function activityRoutes(api: Api): void {
  listRoute(api, '/activity', {
    summary: 'List who changed what',
    access: 'enterOffice',
    list: activityList,
    item: activity,
    where: ({ caller }) => activityVisibleTo(caller),
    write: async (db, rows, { caller }) =>
      (await toActivities(db, rows)).map((one) => writeActivity(one, caller)),
  })

  api.route(
    'POST /activity/:id/undo',
    {
      summary: 'Undo a change, with the rest of its batch',
      description: 'All or nothing: if anything has changed again since, the answer is 409 with `conflicts`.',
      access: 'enterOffice',
      params: idParams('Activity'),
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'undo' }, async (change) => {
        await undoActivity(change, call.params.id)
        return bulkAnswerOf(change)
      }),
  )
}
