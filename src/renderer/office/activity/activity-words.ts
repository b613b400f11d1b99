/** History in the reader's language. What a newer server records and we have no words for is shown by its name. */
import i18next from 'i18next'
import { formatDay, formatShopTime } from '@shared/calendar'
import { type Language, languageNames, languages } from '@shared/languages'
import type { Activity, Entity, RecordChange } from '@shared/models'
import { formatMoney } from '@shared/money'
import { formatVatRate } from '@shared/vat'
import { listLines, type PastLine } from '../orders/past-lines'
import { formatCount } from '../ui/format-count'
import { joinList } from '../ui/join-list'

const wordsFor = (keys: string[], otherwise: string): string => i18next.t(keys, otherwise)

export const fieldName = (entity: Entity, field: string): string =>
  wordsFor([...(entity === 'shop' ? [`settings:labels.${field}`] : []), `activity:fields.${field}`], field)

function textOf(entity: Entity, field: string, text: string, language: Language): string {
  if (field === 'status') return wordsFor([`${entity}s:status.${text}`], text)
  if (field === 'cardState') return wordsFor([`orders:card.history.${text}`], text)
  if (entity === 'order' && field === 'reason') return wordsFor([`orders:reasons.${text}`], text)
  if (field === 'source') return wordsFor([`orders:source.${text}`], text)
  if (field === 'language') return languageNames[languages.find((known) => known === text) ?? language]
  if (field === 'role') return wordsFor([`office:roles.${text}`], text)
  if (field === 'changedSecrets') return fieldName(entity, text)
  if (field.endsWith('Day')) return formatDay(text, language)
  return field.endsWith('At') ? formatShopTime(text, language) : text
}

export const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0)

export function valueWords(
  { entity, names }: Pick<RecordChange, 'entity' | 'names'>,
  field: string,
  value: unknown,
  language: Language,
): string {
  const wordsOf = (part: unknown): string => valueWords({ entity, names }, field, part, language)
  if (isEmpty(value)) return '—'
  if (typeof value === 'boolean') return i18next.t(value ? 'coupons:yes' : 'coupons:no')
  if (typeof value === 'string') return names?.[value] ?? textOf(entity, field, value, language)
  if (typeof value === 'number') {
    if (field.endsWith('Centimes')) return formatMoney(value, language)
    return field === 'percent' || field === 'vatRate'
      ? formatVatRate(value, language)
      : formatCount(value, language)
  }
  if (entity === 'order' && field === 'lines') return listLines(value as PastLine[])
  if (Array.isArray(value)) return joinList(value.map(wordsOf))
  return Object.entries(value as object)
    .filter(([, part]) => !isEmpty(part))
    .map(([key, part]) => `${key}: ${wordsOf(part)}`)
    .join(' · ')
}

/** `Price change`, whether this is the change itself, its undo or its redo. */
export function subjectWords({ subject }: Pick<Activity, 'subject'>): string {
  const [, verb] = subject.split('.')
  return wordsFor([`activity:actions.${subject.replace('.', '-')}`, `activity:actions.${verb}`], subject)
}

export function actionWords(activity: Activity): string {
  const { action } = activity
  const what = subjectWords(activity)
  return action === 'undo' || action === 'redo' ? i18next.t(`activity:reversal.${action}`, { what }) : what
}

export const recordCount = ({ changes, changeCount }: Activity): number =>
  new Set(changes.map(({ id }) => id)).size + changeCount - changes.length

/** `Tagine`, or `1,000 rows: Tagine, …`. */
export function recordWords(activity: Activity): string {
  const label = activity.changes[0]?.label ?? ''
  const total = recordCount(activity)
  return total > 1 ? i18next.t('activity:several', { label, total }) : label
}

export function actorWords({ actor, entity, action }: Activity): string {
  if (actor) return actor.name || i18next.t('office:erasedCustomer')
  // Nobody is signed in yet while a shop is set up.
  const isAutomatic = entity === 'order' || action === 'shop.create'
  return i18next.t(isAutomatic ? 'activity:automatic' : 'activity:commandLine')
}
