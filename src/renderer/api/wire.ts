/** The renderer's one meeting with the wire's spellings: answers become plain models, and queries become parameters. */
import type { WireUser } from '@shared/contract/accounts'
import type { WireGroup, WireProduct, WireReview, WireSubCategory } from '@shared/contract/catalog'
import type { WireFailure, WireList, WireSelection } from '@shared/contract/common'
import type { WireCoupon } from '@shared/contract/coupons'
import { differenceFromWire, plainName, wireName } from '@shared/contract/field-names'
import type { WireCart, WireCheckout, WireOrder } from '@shared/contract/orders'
import type { WireActivity } from '@shared/contract/activity'
import type {
  Activity,
  Address,
  Cart,
  Coupon,
  Entity,
  Group,
  Named,
  Order,
  Page,
  Product,
  RecordChange,
  Review,
  SubCategory,
  User,
} from '@shared/models'
import { toCentimes, toDirhams } from '@shared/money'
import { pictureFile } from '@shared/pictures'
import { type RefusalCode, refusalStatuses } from '@shared/refusals'
import type { ApiAnswer } from '@shared/transport'
import { ApiError } from './api-error'
import type { ListQuery, Selection } from './list-query'

const stored = (wire: { _id: string; createdAt: string; updatedAt: string }) => ({
  id: wire._id,
  createdAt: wire.createdAt,
  updatedAt: wire.updatedAt,
})
const named = (wire: { _id: string; name: string }): Named => ({ id: wire._id, name: wire.name })
const optionalCentimes = (dirhams?: number): number | null =>
  dirhams === undefined ? null : toCentimes(dirhams)

export const readPage = <Wire, Item>(list: WireList<Wire>, read: (wire: Wire) => Item): Page<Item> => ({
  items: list.data.map(read),
  total: list.total,
  pageCount: list.paginationResult.numberOfPages,
})

export const readGroup = (wire: WireGroup): Group => ({
  ...stored(wire),
  name: wire.name,
  picture: wire.image ? pictureFile(wire.image) : null,
  productCount: wire.productCount,
})

export const readSubCategory = (wire: WireSubCategory): SubCategory => ({
  ...stored(wire),
  name: wire.name,
  categoryId: wire.category,
  productCount: wire.productCount,
})

export const readProduct = (wire: WireProduct): Product => ({
  ...stored(wire),
  title: wire.title,
  description: wire.description,
  priceCentimes: toCentimes(wire.price),
  compareAtCentimes: optionalCentimes(wire.priceAfterDescount),
  costCentimes: optionalCentimes(wire.cost),
  vatRate: wire.vatRate ?? null,
  quantity: wire.quantity,
  sold: wire.sold,
  sku: wire.sku ?? null,
  barcode: wire.barcode ?? null,
  status: wire.status,
  colors: wire.colors,
  pictures: wire.images,
  categoryId: wire.category?._id ?? null,
  category: wire.category && named(wire.category),
  brandId: wire.brand?._id ?? null,
  brand: wire.brand && named(wire.brand),
  subCategoryIds: wire.subCategories.map((subCategory) => subCategory._id),
  subCategories: wire.subCategories.map(named),
  ratingAverage: wire.ratingsAverage ?? null,
  ratingCount: wire.ratingsQuantity,
})

export const readReview = (wire: WireReview): Review => ({
  ...stored(wire),
  productId: wire.product,
  author: named(wire.user),
  rating: wire.ratings,
  comment: wire.title,
  isHidden: wire.isHidden,
  productTitle: wire.productTitle,
})

export const readCoupon = (wire: WireCoupon): Coupon => ({
  ...stored(wire),
  name: wire.name,
  percent: wire.discount,
  firstDay: wire.startsAt?.slice(0, 10) ?? null,
  lastDay: wire.expire.slice(0, 10),
  minTotalCentimes: optionalCentimes(wire.minTotal),
  maxUses: wire.maxUses ?? null,
  oncePerCustomer: wire.oncePerCustomer,
  uses: wire.uses,
})

export function readCart(wire: WireCart): Cart {
  const subtotalCentimes = toCentimes(wire.totalCartPrice)
  const totalCentimes = optionalCentimes(wire.totalPriceAfterDiscount) ?? subtotalCentimes
  const problem = wire.couponProblem
  return {
    ...stored(wire),
    lines: wire.cartItems.map((line) => ({
      id: line._id,
      product: readProduct(line.product),
      color: line.color ?? null,
      quantity: line.quantity,
      unitCentimes: toCentimes(line.price),
    })),
    couponName: wire.coupon ?? problem?.coupon,
    couponProblem: problem && {
      reason: problem.reason,
      minTotalCentimes: optionalCentimes(problem.minTotal) ?? undefined,
    },
    pendingPayment: wire.pendingPayment,
    subtotalCentimes,
    discountCentimes: subtotalCentimes - totalCentimes,
    deliveryCentimes: 0,
    totalCentimes,
  }
}

/** A cart whose totals include its delivery. */
export const readCheckout = (wire: WireCheckout): Cart & { lastAddress?: Address } => ({
  ...readCart(wire.cart),
  lastAddress: wire.lastAddress,
  deliveryCentimes: toCentimes(wire.shippingPrice),
  totalCentimes: toCentimes(wire.totalOrderPrice),
})

export const readOrder = (wire: WireOrder): Order => ({
  ...stored(wire),
  number: wire.number,
  status: wire.status,
  source: wire.source,
  customer: { ...named(wire.user), email: wire.user.email, phone: wire.user.phone ?? null },
  language: wire.language,
  address: wire.shippingAddress,
  lines: wire.cartItems.map(({ product, ...line }) => ({
    id: line._id,
    productId: product._id,
    title: product.title,
    sku: product.sku ?? null,
    barcode: product.barcode ?? null,
    picture: product.imageCover ?? null,
    category: product.category && named(product.category),
    brand: product.brand && named(product.brand),
    color: line.color ?? null,
    quantity: line.quantity,
    unitCentimes: toCentimes(line.price),
  })),
  coupon: wire.coupon ? { name: wire.coupon.name, percent: wire.coupon.discount } : null,
  subtotalCentimes: toCentimes(wire.subtotalPrice),
  discountCentimes: toCentimes(wire.discountPrice),
  deliveryCentimes: toCentimes(wire.shippingPrice),
  totalCentimes: toCentimes(wire.totalOrderPrice),
  paymentMethod: wire.paymentMethodType,
  card: wire.card && {
    provider: wire.card.provider,
    state: wire.card.state,
    reference: wire.card.reference ?? null,
    receivedCentimes: optionalCentimes(wire.card.received),
  },
  paidAt: wire.paidAt ?? null,
  confirmedAt: wire.confirmedAt ?? null,
  shippedAt: wire.shippedAt ?? null,
  deliveredAt: wire.deliveredAt ?? null,
  reason: wire.reason ?? null,
  reasonNote: wire.reasonNote ?? null,
})

export const readUser = (wire: WireUser): User => ({
  ...stored(wire),
  name: wire.name,
  email: wire.email,
  phone: wire.phone ?? null,
  role: wire.role,
})

export const readRecordChange = <Change extends RecordChange>(change: Change): Change => ({
  ...change,
  fields: change.fields.map((difference) => differenceFromWire(change.entity, difference)),
})

export const readActivity = ({ _id, user, changes, ...same }: WireActivity): Activity => ({
  ...same,
  id: _id,
  actor: user && named(user),
  changes: changes.map(readRecordChange),
})

const isRefusalCode = (code?: string): code is RefusalCode => code !== undefined && code in refusalStatuses

/** `entity` says whose field names the failure uses. */
export function readFailure({ status, body }: ApiAnswer, entity: Entity): ApiError {
  const {
    code,
    message,
    details = {},
    errors = [],
    conflicts = [],
    refused = [],
  } = (body ?? {}) as WireFailure
  return new ApiError(
    isRefusalCode(code) ? code : errors.length > 0 ? 'invalid' : 'server-error',
    message ?? errors[0]?.msg ?? `The server answered ${status}`,
    typeof details.field === 'string' ? { ...details, field: plainName(entity, details.field) } : details,
    errors.map(({ path, msg }) => ({ field: plainName(entity, path.split('.')[0] ?? path), message: msg })),
    conflicts.map((conflict) => ({
      ...conflict,
      ...differenceFromWire(conflict.entity ?? entity, conflict),
    })),
    refused.map((row) => ({
      ...row,
      code: isRefusalCode(row.code) ? row.code : 'invalid',
      field: plainName(entity, row.field),
    })),
  )
}

export function writeQuery(entity: Entity, { page, limit, keyword, sort, filters = {} }: ListQuery): string {
  const nameOf = (field: string): string => wireName(entity, field)
  const parameters = new URLSearchParams()
  if (page) parameters.set('page', String(page))
  if (limit) parameters.set('limit', String(limit))
  if (keyword) parameters.set('keyword', keyword)
  if (sort) parameters.set('sort', sort.replace(/\w+/, nameOf))

  for (const [field, filter] of Object.entries(filters)) {
    const add = (suffix: string, value: string | number | boolean | undefined): void => {
      if (value === undefined) return
      const isMoney = field.endsWith('Centimes')
      parameters.append(nameOf(field) + suffix, String(isMoney ? toDirhams(Number(value)) : value))
    }
    if (Array.isArray(filter)) filter.forEach((value) => add('[in][]', value))
    else if (typeof filter === 'object')
      Object.entries(filter).forEach(([bound, value]) => add(`[${bound}]`, value))
    else add('', filter)
  }
  return parameters.toString()
}

export function writeSelection(entity: Entity, selection: Selection): WireSelection {
  if ('ids' in selection) return selection
  const { keyword, filters } = selection.query
  return {
    filter: writeQuery(entity, { keyword, filters }),
    except: selection.except,
    count: selection.count,
  }
}
