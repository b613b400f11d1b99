import type { Change } from '../activity/change'
import type { Db } from '../platform/database/tables'

export interface Settings {
  name: string
  isDemo: boolean
}

const defaults: Settings = { name: 'Hanout', isDemo: false }

export async function readSettings(db: Db): Promise<Settings> {
  const rows = await db.selectFrom('settings').selectAll().execute()
  return {
    ...defaults,
    ...Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value) as unknown])),
  }
}

export async function saveSettings(change: Change, patch: Partial<Settings>): Promise<void> {
  const before = await readSettings(change.tx)
  for (const [key, setting] of Object.entries(patch)) {
    const value = JSON.stringify(setting)
    await change.tx
      .insertInto('settings')
      .values({ key, value })
      .onConflict((clash) => clash.column('key').doUpdateSet({ value }))
      .execute()
  }
  const label = patch.name ?? before.name
  change.entries.push({
    entity: 'shop',
    recordId: 'shop',
    label,
    kind: 'update',
    before,
    after: patch,
    isUndoable: false,
  })
}
