/** An existing server's records as plain models. */
import { addDays, shopDay } from '@shared/calendar'
import type { Coupon, Group, Named, Order, Product, Review, SubCategory, User } from '@shared/models'
import { toCentimes } from '@shared/money'
import { pictureFile } from '@shared/pictures'
import type * as wire from './wire'

/** Stands for the name of a deleted customer or product. */
const gone = '—'

const decode = (text: string): string => text.replaceAll('&lt;', '<')
const centimes = (dirhams: number | null): number => toCentimes(dirhams ?? 0)
const stored = ({ _id, createdAt, updatedAt }: wire.Stored) => ({ id: _id, createdAt, updatedAt })
const named = (record: { _id: string; name: string } | null): Named | null =>
  record && { id: record._id, name: decode(record.name) }

/** A colour ends up in a style, where anything but a plain value could name an address. */
export const isColor = (text: string): boolean => /^#?\w+$/.test(text)

/** Only the file's name is kept, so a picture is always asked of this server, whatever address came with it. */
export function fileOf(address: string): string | null {
  const file = pictureFile(address)
  return /^[\w-]+\.\w+$/.test(file) ? file : null
}

/** True also of a file that the app will not show. Other clients store "no picture" as the text `null`. */
export const namesAFile = (address: string): boolean => !/^(null|undefined)?$/.test(pictureFile(address))

/** The addresses in a product's gallery, as they are stored, in the order meant. */
export function galleryOf({ imageCover, images }: wire.Product): string[] {
  if (images.length === 0) return imageCover ? [imageCover] : []
  if (images.includes(imageCover)) return [...new Set([imageCover, ...images])]
  // One upload's pictures are stored in no fixed order, but each name ends in its place.
  const placeOf = (address: string): number => Number(/-(\d)\.\w+$/.exec(address)?.[1])
  const isOneUpload = images.every((address) => placeOf(address) > 0)
  return isOneUpload ? images.toSorted((a, b) => placeOf(a) - placeOf(b)) : images
}

export const readGroup = (group: wire.Group): Group => ({
  ...stored(group),
  name: decode(group.name),
  picture: fileOf(group.image),
})

export const readSubCategory = (subCategory: wire.SubCategory): SubCategory => ({
  ...stored(subCategory),
  name: decode(subCategory.name),
  categoryId: subCategory.category,
})

export function readProduct(product: wire.Product, known: wire.SubCategory[]): Product {
  const subCategories = product.subCategories.flatMap(
    (id) => named(known.find(({ _id }) => _id === id) ?? null) ?? [],
  )
  return {
    ...stored(product),
    title: decode(product.title),
    description: decode(product.description),
    priceCentimes: centimes(product.price),
    compareAtCentimes: centimes(product.priceAfterDescount) || null,
    costCentimes: null,
    vatRate: null,
    quantity: product.quantity ?? 0,
    sold: product.sold ?? 0,
    sku: null,
    barcode: null,
    status: 'active',
    colors: product.colors.filter(isColor),
    pictures: galleryOf(product).flatMap((address) => fileOf(address) ?? []),
    categoryId: product.category?._id ?? null,
    category: named(product.category),
    brandId: product.brand?._id ?? null,
    brand: named(product.brand),
    subCategoryIds: subCategories.map(({ id }) => id),
    subCategories,
    ratingAverage: product.ratingsAverage || null,
    ratingCount: product.ratingsQuantity ?? 0,
  }
}

export const readReview = (review: wire.Review): Review => ({
  ...stored(review),
  productId: review.product,
  productTitle: '',
  author: named(review.user) ?? { id: '', name: gone },
  rating: review.ratings ?? 0,
  comment: decode(review.title),
  isHidden: false,
})

/** A coupon dies at an instant, often as a day begins. Its last day is the last whole one. */
const lastWholeDay = (expire: string): string => addDays(shopDay(new Date(Date.parse(expire) + 1)), -1)

export const readCoupon = (coupon: wire.Coupon): Coupon => ({
  ...stored(coupon),
  name: decode(coupon.name),
  percent: coupon.discount ?? 0,
  lastDay: lastWholeDay(coupon.expire ?? coupon.createdAt),
  firstDay: null,
  minTotalCentimes: null,
  maxUses: null,
  oncePerCustomer: false,
  uses: 0,
})

export function readOrder(order: wire.Order, number: number): Order {
  const { user, shippingAddress: address } = order
  const lines = order.cartItems.map(({ product, ...line }) => ({
    id: line._id,
    productId: product?._id ?? '',
    title: decode(product?.title ?? gone),
    sku: null,
    barcode: null,
    picture: fileOf(product?.imageCover ?? ''),
    category: named(product?.category ?? null),
    brand: named(product?.brand ?? null),
    color: isColor(line.color) ? line.color : null,
    quantity: line.quantity ?? 0,
    unitCentimes: centimes(line.price),
  }))
  const subtotalCentimes = lines.reduce((sum, line) => sum + line.quantity * line.unitCentimes, 0)
  const deliveryCentimes = centimes(order.shippingPrice)
  const totalCentimes = centimes(order.totalOrderPrice)
  return {
    ...stored(order),
    number,
    status: order.isDeliverd ? 'delivered' : 'new',
    source: 'web',
    customer: {
      ...(named(user) ?? { id: '', name: gone }),
      email: user?.email ?? '',
      phone: user?.phone || null,
    },
    language: 'fr',
    address: {
      details: decode(address?.details ?? ''),
      phone: address?.phone ?? '',
      city: decode(address?.city ?? ''),
      postalCode: address?.postalCode ?? '',
    },
    lines,
    // The coupon is not recorded: it shows only as a total below the sum of the lines.
    coupon: null,
    subtotalCentimes,
    discountCentimes: Math.max(0, subtotalCentimes + deliveryCentimes - totalCentimes),
    deliveryCentimes,
    totalCentimes,
    paymentMethod: order.paymentMethodType,
    paidAt: order.isPaid ? (order.paidAt ?? order.updatedAt) : null,
    confirmedAt: null,
    shippedAt: null,
    deliveredAt: order.deliveredAt,
    reason: null,
    reasonNote: null,
  }
}

export const readUser = (user: wire.User): User => ({
  ...stored(user),
  name: decode(user.name || user.username),
  email: user.email,
  phone: user.phone || null,
  role: user.role,
})
