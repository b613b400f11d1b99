import type { NewSavedAddress, SavedAddress } from '@shared/contract/addresses'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { Db } from '../platform/database/tables'
import { notFound, Refusal } from '../platform/refusal'

export function readAddresses(db: Db, userId: string): Promise<SavedAddress[]> {
  return db
    .selectFrom('savedAddresses')
    .select(['id as _id', 'alias', 'details', 'phone', 'city', 'postalCode'])
    .where('userId', '=', userId)
    .orderBy('seq')
    .execute()
}

/** Saving the same address again changes nothing, so a repeated request needs no key. */
export async function saveAddress(tx: Db, userId: string, address: NewSavedAddress): Promise<void> {
  const saved = await readAddresses(tx, userId)
  const fields = Object.keys(address) as (keyof NewSavedAddress)[]
  if (saved.some((other) => fields.every((field) => other[field] === address[field]))) return

  const { max } = limits.savedAddresses
  if (saved.length >= max) throw new Refusal('invalid', `An account keeps at most ${max} addresses`)
  await tx
    .insertInto('savedAddresses')
    .values({ ...address, id: newId(), userId })
    .execute()
}

export async function removeAddress(tx: Db, userId: string, addressId: string): Promise<void> {
  const removed = await tx
    .deleteFrom('savedAddresses')
    .where('userId', '=', userId)
    .where('id', '=', addressId)
    .returning('id')
    .executeTakeFirst()
  if (!removed) throw notFound('address', addressId)
}
