import { createReadStream } from 'node:fs'
import { resolve } from 'node:path'
import { Readable } from 'node:stream'
import { z } from 'zod'
import { type BackupPlanEdit, backupPlanEdit, backupsOverview } from '@shared/contract/backups'
import { oneOf } from '@shared/contract/common'
import { commit } from '../activity/commit'
import type { Api, Call } from '../platform/http/api'
import { Refusal } from '../platform/refusal'
import { readSettings, settingsId } from '../settings/settings'
import { asOne } from '../wire/answers'
import { readOverview } from './overview'
import { checkFolder, readPlan, savePlan } from './plan'
import type { BackupRunner } from './runner'
import { listBackups } from './shelf'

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

async function editPlan(call: Call, edit: BackupPlanEdit): Promise<void> {
  const { dataDir } = call.shop
  if (edit.folder) await checkFolder(dataDir, edit.folder)
  const plan = await readPlan(dataDir)
  const { folder: given = plan.folder, keep = plan.keep } = edit
  const folder = given ? resolve(given) : null
  if (folder === plan.folder && keep === plan.keep) return
  await record(
    call,
    { backupFolder: plan.folder, backupsKept: plan.keep },
    { backupFolder: folder, backupsKept: keep },
  )
  await savePlan(dataDir, { ...plan, folder, keep })
}

export function backupRoutes(api: Api, runner: BackupRunner): void {
  const route = { access: 'manageSettings', answer: oneOf(backupsOverview) } as const
  const overview = async ({ shop }: Call) => asOne(await readOverview(shop, runner))

  api.route(
    'GET /backups',
    { ...route, summary: 'List the backups, and say whether one is overdue' },
    overview,
  )

  api.route(
    'POST /backups',
    {
      ...route,
      summary: 'Start a backup',
      description: 'It answers at once. `GET /backups` follows it until `progress` is null.',
    },
    (call) => {
      runner.start('manual')
      return overview(call)
    },
  )

  api.route('DELETE /backups/running', { ...route, summary: 'Cancel the backup under way' }, async (call) => {
    await runner.cancel()
    return overview(call)
  })

  api.route(
    'PUT /backups/plan',
    { ...route, summary: 'Choose where backups go, and how many stay', body: backupPlanEdit },
    async (call) => {
      await editPlan(call, call.body)
      return overview(call)
    },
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
    async ({ shop, params, reply }) => {
      const files = await listBackups(shop.dataDir, await readPlan(shop.dataDir))
      const file = files.find(({ name }) => name === params.name)
      if (!file) throw new Refusal('not-found', 'There is no backup of that name')
      void reply.headers({
        'content-type': 'application/zip',
        'content-length': file.bytes,
        'content-disposition': `attachment; filename="${file.name}"`,
      })
      return createReadStream(file.path)
    },
  )
}
