/** What an activity did to an order, in a line or a few. */
import type { TFunction } from 'i18next'
import { Suspense } from 'react'
import { useTranslation } from 'react-i18next'
import { colorNameIn } from '@shared/colors'
import { type Activity, cardStates, orderSources, type RecordChange } from '@shared/models'
import { toCentimes } from '@shared/money'
import { orderStatuses, reasonsFor } from '@shared/order-status'
import { useLanguage } from '@renderer/locales/use-language'
import { actionWords } from '../activity/activity-words'
import { FieldChange } from '../activity/field-change'
import { Money } from '../ui/money'
import { changedLines, type PastLine } from './past-lines'
import { valuesOf } from './timeline'
import { eventWords } from './timeline-events'
import styles from './timeline.module.css'

type Fields = RecordChange['fields']

const toldFields = [
  'customerName',
  'language',
  'addressDetails',
  'addressPhone',
  'city',
  'postalCode',
  'deliveryCentimes',
  'totalCentimes',
]
const reasons = Object.values(reasonsFor).flat()

function stateAfter(fields: Fields, t: TFunction<'orders'>): string {
  const values = valuesOf(fields)
  const status = orderStatuses.find((known) => known === values.status)
  const cardState = cardStates.find((known) => known === values.cardState)
  const reason = reasons.find((known) => known === values.reason)
  const payment = 'paidAt' in values && t(values.paidAt ? 'paid' : 'notPaid')
  const parts = [
    cardState ? t(`card.history.${cardState}`) : payment,
    status && t(`status.${status}`),
    reason && t(`reasons.${reason}`),
  ]
  return parts.filter(Boolean).join(' · ')
}

function Goods({ line: { color, quantity, price } }: { line: PastLine }) {
  const language = useLanguage()
  return (
    <>
      {color && `${colorNameIn(language, color)} · `}
      {quantity} × <Money centimes={toCentimes(price)} />
    </>
  )
}

function LineChanges({ was, now }: Fields[number]) {
  const { t } = useTranslation(['orders', 'activity'])
  return changedLines(was as PastLine[], now as PastLine[]).map(({ id, title, before, after }) => (
    <p key={id}>
      {!(before && after) && (
        <span className={styles.quiet}>{t(after ? 'history.added' : 'history.removed')} </span>
      )}
      <bdi>{title}</bdi> · {before && <Goods line={before} />}
      {before && after && <span className={styles.quiet}> {t('activity:arrow')} </span>}
      {after && <Goods line={after} />}
    </p>
  ))
}

function Event({ fields }: { fields: Fields }) {
  const { event, ...facts } = valuesOf(fields)
  const [owner = '', name = ''] = String(event).split('.')
  if (event === 'desk.note') {
    return (
      <p className={styles.note} dir="auto">
        {String(facts.text)}
      </p>
    )
  }
  const Words = eventWords[owner]
  return (
    <div>
      <Suspense>{Words ? <Words name={name} facts={facts} /> : String(event)}</Suspense>
    </div>
  )
}

export function TimelineWords({ activity }: { activity: Activity }) {
  const { t } = useTranslation('orders')
  const { action, changes, note } = activity
  const ofKind = (kind: RecordChange['kind']) =>
    changes.filter((change) => change.entity === 'order' && change.kind === kind)
  const [creation] = ofKind('create')
  // Of an erased note, only the fact that there was one is left to tell.
  const events = ofKind('event').filter((event) => valuesOf(event.fields).text !== '')
  const fields = ofKind('update').flatMap((change) => change.fields)
  const lines = fields.find(({ field }) => field === 'lines')
  const edited = fields.filter(({ field }) => toldFields.includes(field))

  function headline(): string {
    const state = stateAfter(fields, t)
    if (creation) {
      const source = orderSources.find((known) => known === valuesOf(creation.fields).source)
      return [t(`history.placed.${source ?? 'web'}`), state].filter(Boolean).join(' · ')
    }
    if (lines || edited.length > 0) {
      return [t(action === 'undo' ? 'history.editUndone' : 'history.edited'), state]
        .filter(Boolean)
        .join(' · ')
    }
    if (!state) return events.length > 0 ? '' : actionWords(activity)
    return action === 'undo' ? t('history.backTo', { state }) : state
  }

  const words = headline()
  return (
    <div className={styles.words}>
      {words && <strong>{words}</strong>}
      {lines && <LineChanges {...lines} />}
      {edited.map((change) => (
        <p key={change.field}>
          <FieldChange entity="order" {...change} />
        </p>
      ))}
      {events.map((event, index) => (
        <Event key={index} fields={event.fields} />
      ))}
      {note && (
        <p className={styles.note} dir="auto">
          {note}
        </p>
      )}
    </div>
  )
}
