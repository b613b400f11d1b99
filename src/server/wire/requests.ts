/** Validated bodies as plain fields. */
import type { WireProductChanges } from '@shared/contract/catalog'
import { fieldsFromWire, type Subject } from '@shared/contract/field-names'
import type { Edit } from '../activity/records'
import type { ProductChanges } from '../catalog/product-edits'

/** The schema that validated `body` holds the same fields as `Fields`, in the wire's spelling. */
export const readFields = <Fields>(subject: Subject, body: object): Fields =>
  fieldsFromWire(subject, body) as Fields

export function readEdit<Fields>(
  subject: Subject,
  id: string,
  { was = {}, ...set }: { was?: object },
): Edit<Fields> {
  return { id, set: readFields(subject, set), seen: readFields<object>(subject, was) }
}

export function readProductChanges({ imageCover, ...fields }: WireProductChanges): ProductChanges {
  return { ...readFields<ProductChanges>('product', fields), cover: imageCover }
}
