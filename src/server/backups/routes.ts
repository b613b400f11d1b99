import { resolve } from 'node:path'
import { Readable } from 'node:stream'
import { z } from 'zod'
import { type BackupPlanEdit, backupPlanEdit, backupsOverview } from '@shared/contract/backups'
import { oneOf } from '@shared/contract/common'
import { commit } from '../activity/commit'
import type { Api, Call } from '../platform/http/api'
import { readSettings, settingsId } from '../settings/settings'
import { asOne } from '../wire/answers'
import type { BackupKeeper } from './keeper'
import { readPlan, savePlan } from './plan'

/** Nothing here can be undone, but the history shows who did it. */
function record(call: Call, before: Record<string, unknown>, after: Record<string, unknown>): Promise<void> {
  return commit(call, { action: 'shop.update' }, async ({ tx, entries }) => {
    const label = (await readSettings(tx)).name
    entries.push({
      entity: 'shop',
      recordId: settingsId,
      label,
      kind: 'update',
      before,
      after,
      isUndoable: false,
    })
  })
}

async function editPlan(call: Call, keeper: BackupKeeper, edit: BackupPlanEdit): Promise<void> {
  const { place } = call.shop
  if (edit.folder) await keeper.checkFolder(edit.folder)
  const plan = await readPlan(place)
  const { folder: given = plan.folder, keep = plan.keep } = edit
  const folder = given ? resolve(given) : null
  if (folder === plan.folder && keep === plan.keep) return
  await record(
    call,
    { backupFolder: plan.folder, backupsKept: plan.keep },
    { backupFolder: folder, backupsKept: keep },
  )
  await savePlan(place, { ...plan, folder, keep })
}

async function* partsOf(keeper: BackupKeeper, name: string, bytes: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < bytes;) {
    const part = await keeper.readPart(name, position)
    position += part.length
    yield part
  }
}

export function backupRoutes(api: Api, findKeeper: () => Promise<BackupKeeper>): void {
  const route = { access: 'manageSettings', answer: oneOf(backupsOverview) } as const
  async function overviewAfter(work?: (keeper: BackupKeeper) => Promise<void>) {
    const keeper = await findKeeper()
    await work?.(keeper)
    return asOne(await keeper.overview())
  }

  api.route('GET /backups', { ...route, summary: 'List the backups, and say whether one is overdue' }, () =>
    overviewAfter(),
  )

  api.route(
    'POST /backups',
    {
      ...route,
      summary: 'Start a backup',
      description: 'It answers at once. `GET /backups` follows it until `progress` is null.',
    },
    () => overviewAfter((keeper) => keeper.start()),
  )

  api.route('DELETE /backups/running', { ...route, summary: 'Cancel the backup under way' }, () =>
    overviewAfter((keeper) => keeper.cancel()),
  )

  api.route(
    'PUT /backups/plan',
    { ...route, summary: 'Choose where backups go, and how many stay', body: backupPlanEdit },
    (call) => overviewAfter((keeper) => editPlan(call, keeper, call.body)),
  )

  api.route(
    'GET /backups/files/:name',
    {
      summary: 'Download a backup',
      description: 'It holds the whole shop, with its password hashes and payment keys.',
      access: 'manageSettings',
      params: z.object({ name: z.string() }),
      answer: z.instanceof(Readable).meta({ type: 'string', format: 'binary' }),
    },
    async ({ params: { name }, reply }) => {
      const keeper = await findKeeper()
      const bytes = await keeper.sizeOf(name)
      void reply.headers({
        'content-type': 'application/zip',
        'content-length': bytes,
        'content-disposition': `attachment; filename="${name}"`,
      })
      return Readable.from(partsOf(keeper, name, bytes), { objectMode: false })
    },
  )
}
