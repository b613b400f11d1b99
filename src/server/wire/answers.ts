/** The shop's records as existing clients expect them. A field that is `undefined` is left out of the JSON. */
import type { WireUser } from '@shared/contract/accounts'
import type { WireGroup, WireProduct, WireReview, WireSubCategory } from '@shared/contract/catalog'
import type { WireCoupon } from '@shared/contract/coupons'
import type { WireCart, WireCheckout, WireOrder } from '@shared/contract/orders'
import type {
  Address,
  Coupon,
  Group,
  Named,
  Order,
  OrderLine,
  PictureFolder,
  Product,
  Review,
  SubCategory,
  User,
} from '@shared/models'
import { toDirhams } from '@shared/money'
import { picturePath } from '@shared/pictures'
import type { Totals } from '@shared/pricing'
import { can } from '@shared/roles'
import type { Cart } from '../cart/cart'

const stored = ({ id, createdAt, updatedAt }: { id: string; createdAt: string; updatedAt: string }) => ({
  _id: id,
  createdAt,
  updatedAt,
})
export const named = ({ id, name }: Named) => ({ _id: id, name })
const optionalDirhams = (centimes: number | null): number | undefined =>
  centimes === null ? undefined : toDirhams(centimes)
const dayAsTime = (day: string): string => `${day}T00:00:00.000Z`

export const asOne = <Data>(data: Data) => ({ success: true as const, data })
export const asSuccess = <Data>(data: Data) => ({ status: 'success' as const, data })

export const isHiddenFrom = (viewer: User | null, field: string): boolean =>
  field === 'costCentimes' && !can(viewer?.role, 'seeCosts')

export const writeGroup = (group: Group, origin: string, folder: PictureFolder): WireGroup => ({
  ...stored(group),
  name: group.name,
  image: group.picture ? origin + picturePath(folder, group.picture) : undefined,
  productCount: group.productCount,
})

export const writeSubCategory = (subCategory: SubCategory): WireSubCategory => ({
  ...stored(subCategory),
  name: subCategory.name,
  category: subCategory.categoryId,
  productCount: subCategory.productCount,
})

export const writeProduct = (product: Product, viewer: User | null): WireProduct => ({
  // Spelt out: on Node 20, each field that follows a spread is slow to add.
  id: product.id,
  _id: product.id,
  createdAt: product.createdAt,
  updatedAt: product.updatedAt,
  title: product.title,
  description: product.description,
  price: toDirhams(product.priceCentimes),
  priceAfterDescount: optionalDirhams(product.compareAtCentimes),
  cost: isHiddenFrom(viewer, 'costCentimes') ? undefined : optionalDirhams(product.costCentimes),
  vatRate: product.vatRate ?? undefined,
  quantity: product.quantity,
  sold: product.sold,
  sku: product.sku ?? undefined,
  barcode: product.barcode ?? undefined,
  status: product.status,
  colors: product.colors,
  imageCover: product.pictures[0],
  images: product.pictures,
  category: product.category && named(product.category),
  brand: product.brand && named(product.brand),
  subCategories: product.subCategories.map(named),
  ratingsAverage: product.ratingAverage ?? undefined,
  ratingsQuantity: product.ratingCount,
})

export const writeProductReferences = (id: string, category?: Named, brand?: Named) => ({
  _id: id,
  id,
  category: category ? named(category) : null,
  brand: brand ? named(brand) : null,
})

/** The answer to a create has ids where every other has `{_id, name}`. */
export const writeCreatedProduct = (product: Product, viewer: User) => ({
  ...writeProduct(product, viewer),
  category: product.categoryId,
  brand: product.brandId,
  subCategories: product.subCategoryIds,
})

export const writeReview = (review: Review): WireReview => ({
  ...stored(review),
  title: review.comment,
  ratings: review.rating,
  product: review.productId,
  productTitle: review.productTitle,
  user: named(review.author),
  isHidden: review.isHidden,
})

export const writeCoupon = (coupon: Coupon): WireCoupon => ({
  ...stored(coupon),
  name: coupon.name,
  discount: coupon.percent,
  expire: dayAsTime(coupon.lastDay),
  startsAt: coupon.firstDay ? dayAsTime(coupon.firstDay) : undefined,
  minTotal: optionalDirhams(coupon.minTotalCentimes),
  maxUses: coupon.maxUses ?? undefined,
  oncePerCustomer: coupon.oncePerCustomer,
  uses: coupon.uses,
})

export const writeLine = (line: Pick<OrderLine, 'id' | 'quantity' | 'color' | 'unitCentimes'>) => ({
  _id: line.id,
  quantity: line.quantity,
  color: line.color ?? undefined,
  price: toDirhams(line.unitCentimes),
})

export const writeCart = (cart: Cart): WireCart => ({
  ...stored(cart),
  user: cart.userId,
  cartItems: cart.lines.map((line) => ({ ...writeLine(line), product: writeProduct(line.product, null) })),
  totalCartPrice: toDirhams(cart.subtotalCentimes),
  totalPriceAfterDiscount: cart.coupon && toDirhams(cart.totalCentimes),
  coupon: cart.coupon?.name,
  couponProblem: cart.couponProblem && {
    coupon: cart.couponName ?? '',
    reason: cart.couponProblem.reason,
    minTotal: optionalDirhams(cart.couponProblem.minTotalCentimes ?? null),
  },
  pendingPayment: cart.pendingPayment,
})

export const writeCheckout = (cart: Cart, totals: Totals, lastAddress?: Address): WireCheckout => ({
  cart: writeCart(cart),
  lastAddress,
  shippingPrice: toDirhams(totals.deliveryCentimes),
  totalOrderPrice: toDirhams(totals.totalCentimes),
})

const writeOrderLine = (line: OrderLine): WireOrder['cartItems'][number] => ({
  product: {
    _id: line.productId,
    id: line.productId,
    title: line.title,
    sku: line.sku ?? undefined,
    barcode: line.barcode ?? undefined,
    imageCover: line.picture ?? undefined,
    category: line.category && named(line.category),
    brand: line.brand && named(line.brand),
  },
  ...writeLine(line),
})

const writeCustomer = ({ id, name, email, phone }: Order['customer']): WireOrder['user'] => ({
  _id: id,
  name,
  username: name,
  email,
  phone: phone ?? undefined,
})

export const writeOrderReferences = (id: string, customer: Order['customer']) => ({
  _id: id,
  id,
  user: writeCustomer(customer),
})

export const writeOrder = (order: Order): WireOrder => ({
  id: order.id,
  _id: order.id,
  createdAt: order.createdAt,
  updatedAt: order.updatedAt,
  number: order.number,
  status: order.status,
  source: order.source,
  user: writeCustomer(order.customer),
  cartItems: order.lines.map(writeOrderLine),
  language: order.language,
  shippingAddress: order.address,
  coupon: order.coupon ? { name: order.coupon.name, discount: order.coupon.percent } : undefined,
  subtotalPrice: toDirhams(order.subtotalCentimes),
  discountPrice: toDirhams(order.discountCentimes),
  taxPrice: 0,
  shippingPrice: toDirhams(order.deliveryCentimes),
  totalOrderPrice: toDirhams(order.totalCentimes),
  paymentMethodType: order.paymentMethod,
  card: order.card && {
    provider: order.card.provider,
    state: order.card.state,
    reference: order.card.reference ?? undefined,
    received: optionalDirhams(order.card.receivedCentimes),
  },
  isPaid: order.paidAt !== null,
  paidAt: order.paidAt ?? undefined,
  isDelivered: order.status === 'delivered',
  isDeliverd: order.status === 'delivered',
  deliveredAt: order.deliveredAt ?? undefined,
  confirmedAt: order.confirmedAt ?? undefined,
  shippedAt: order.shippedAt ?? undefined,
  reason: order.reason ?? undefined,
  reasonNote: order.reasonNote ?? undefined,
})

export const writeUser = (user: User, isActive = true): WireUser => ({
  ...stored(user),
  name: user.name,
  username: user.name,
  email: user.email,
  phone: user.phone ?? undefined,
  role: user.role,
  active: isActive,
})
