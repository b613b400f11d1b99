/** What the activity table has to tell, and how much of it each role may hear. */
import type { ActivityNews, ShopChange } from '@shared/events'
import { groupBy } from '@shared/group-by'
import { entities, type Entity, type User } from '@shared/models'
import { can, canFollow } from '@shared/roles'
import type { Db } from '../platform/database/tables'

const recordsNamed = 20

export type NumberedNews = ActivityNews & { seq: number }

// These show each other's names and counts, and one import can change them all.
const catalog: Entity[] = ['product', 'category', 'subCategory', 'brand', 'review']

const touchedBy: Record<Entity, readonly Entity[]> = {
  product: catalog,
  category: catalog,
  subCategory: catalog,
  brand: catalog,
  coupon: ['coupon'],
  order: ['order', 'product', 'coupon'],
  courier: ['courier', 'order'],
  parcel: ['parcel', 'order'],
  return: ['order', 'product'],
  call: ['call', 'order'],
  customer: ['customer'],
  review: ['review', 'product'],
  staff: ['staff'],
  shop: entities,
}

/** Everyone's screen shows the shop's name, so everyone learns that its settings have changed. */
const touchesFor = ({ role }: User, touched: readonly Entity[]): Entity[] =>
  touched.filter((entity) => entity === 'shop' || canFollow(role, entity))

export const everythingFor = (reader: User): ShopChange => ({ touches: touchesFor(reader, entities) })

export function changeFor(reader: User, { seq: _seq, ...news }: NumberedNews): ShopChange {
  const mayRead = (entity: Entity): boolean => canFollow(reader.role, entity)
  const touches = touchesFor(reader, touchedBy[news.action.startsWith('shop.') ? 'shop' : news.entity])
  if (!mayRead(news.entity)) return { touches }
  const mayKnowActor = can(reader.role, 'seeAllActivity') || news.actor?.id === reader.id
  const records = news.records.filter(({ entity }) => mayRead(entity))
  return { touches, activity: { ...news, actor: mayKnowActor ? news.actor : null, records } }
}

export async function latestSeq(db: Db): Promise<number> {
  const row = await db
    .selectFrom('activities')
    .select('seq')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst()
  return row?.seq ?? 0
}

/** The activities after one number, up to another. One of 100,000 rows costs no more than one of 20. */
export async function readNews(db: Db, after: number, upTo: number): Promise<NumberedNews[]> {
  const rows = await db
    .selectFrom('activities')
    .select(['seq', 'id', 'action', 'entity', 'actorId', 'actorName', 'createdAt', 'changeCount'])
    .where('seq', '>', after)
    .where('seq', '<=', upTo)
    .orderBy('seq')
    .execute()
  if (rows.length === 0) return []
  const activityIds = rows.map(({ id }) => id)
  const changes = await db
    .selectFrom('activityChanges')
    .select(['activityId', 'entity', 'recordId', 'label', 'kind'])
    .where('activityId', 'in', activityIds)
    .where('position', '<', recordsNamed)
    .orderBy('position')
    .execute()
  const changesOf = groupBy(changes, (change) => change.activityId)
  return rows.map(({ actorId, actorName, ...same }) => ({
    ...same,
    actor: actorId ? { id: actorId, name: actorName ?? '' } : null,
    records: (changesOf.get(same.id) ?? []).map(({ entity, recordId, label, kind }) => ({
      entity,
      id: recordId,
      label,
      kind,
    })),
  }))
}
