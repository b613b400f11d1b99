/** Passwords and keys for other services. They have a table of their own, so that no history or answer holds them. */
import { type SecretName, secretNames, type Secrets } from '@shared/settings'
import type { Change } from '../activity/change'
import type { Db } from '../platform/database/tables'
import { readSettings, settingsId } from './settings'

export async function readSecrets(db: Db): Promise<Secrets> {
  const rows = await db.selectFrom('secrets').selectAll().execute()
  const valueOf = (name: SecretName): string | null => rows.find((row) => row.name === name)?.value ?? null
  return Object.fromEntries(secretNames.map((name) => [name, valueOf(name)])) as Secrets
}

export async function saveSecrets(change: Change, secrets: Partial<Secrets>): Promise<void> {
  const { tx } = change
  const given = secretNames.filter((name) => secrets[name] !== undefined)
  if (given.length === 0) return
  await tx.deleteFrom('secrets').where('name', 'in', given).execute()
  for (const name of given) {
    const value = secrets[name]
    if (value) await tx.insertInto('secrets').values({ name, value }).execute()
  }
  change.entries.push({
    entity: 'shop',
    recordId: settingsId,
    label: (await readSettings(tx)).name,
    kind: 'update',
    before: {},
    after: { changedSecrets: given },
    isUndoable: false,
  })
}
