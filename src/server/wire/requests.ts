/** Validated bodies as plain fields. */
import type { WireProductChanges } from '@shared/contract/catalog'
import { fieldsFromWire } from '@shared/contract/field-names'
import type { WireNewOrder } from '@shared/contract/orders'
import type { Language } from '@shared/languages'
import type { Entity } from '@shared/models'
import { toCentimes } from '@shared/money'
import type { Edit } from '../activity/records'
import type { ProductChanges } from '../catalog/product-edits'
import type { OrderRequest } from '../orders/checkout'

/** The schema that validated `body` holds the same fields as `Fields`, in the wire's spelling. */
export const readFields = <Fields>(entity: Entity, body: object): Fields =>
  fieldsFromWire(entity, body) as Fields

export function readEdit<Fields>(
  entity: Entity,
  id: string,
  { was = {}, ...set }: { was?: object },
): Edit<Fields> {
  return { id, set: readFields(entity, set), seen: readFields<object>(entity, was) }
}

export function readProductChanges({ imageCover, ...fields }: WireProductChanges): ProductChanges {
  const changes = readFields<ProductChanges>('product', fields)
  if (imageCover !== undefined) changes.cover = imageCover
  return changes
}

export function readOrderRequest(
  cartId: string,
  { shippingAddress, expectedTotal }: WireNewOrder,
  language: Language,
): OrderRequest {
  const expectedTotalCentimes = expectedTotal === undefined ? undefined : toCentimes(expectedTotal)
  return { cartId, address: shippingAddress, language, expectedTotalCentimes }
}
