export type FilterValue =
  | string
  | number
  | boolean
  | string[]
  | { gte?: string | number; gt?: string | number; lte?: string | number; lt?: string | number }

/** A list request in plain field names. Amounts are centimes and dates are shop days. */
export interface ListQuery<Sort extends string = string, Filter extends string = string> {
  page?: number
  limit?: number
  keyword?: string
  /** A field, with `-` in front for descending. Newest first unless given. */
  sort?: Sort | `-${Sort}`
  filters?: Partial<Record<Filter, FilterValue>>
}

/** Rows picked one by one, or every row that a query matches but some, which came to `count` on the screen. */
export type Selection<Query = ListQuery> =
  { ids: string[] } | { query: Query; except: string[]; count?: number }

export type ProductQuery = ListQuery<
  | 'title'
  | 'sku'
  | 'priceCentimes'
  | 'quantity'
  | 'sold'
  | 'ratingAverage'
  | 'status'
  | 'createdAt'
  | 'updatedAt',
  | 'id'
  | 'categoryId'
  | 'brandId'
  | 'subCategoryIds'
  | 'status'
  | 'priceCentimes'
  | 'quantity'
  | 'sku'
  | 'skuWords'
  | 'titleWords'
  | 'barcode'
  | 'createdAt'
>

export type OrderQuery = ListQuery<
  'number' | 'customer' | 'city' | 'totalCentimes' | 'status' | 'createdAt',
  | 'status'
  | 'isPaid'
  | 'isDelivered'
  | 'paymentMethod'
  | 'cardState'
  | 'isAwaitingCard'
  | 'source'
  | 'figure'
  | 'product'
  | 'deliveredBy'
  | 'refusedWith'
  | 'phone'
  | 'city'
  | 'courier'
  | 'totalCentimes'
  | 'createdAt'
>

export type CouponQuery = ListQuery<
  'name' | 'percent' | 'lastDay' | 'uses' | 'createdAt',
  'percent' | 'lastDay' | 'firstDay'
>

export type ReviewQuery = ListQuery<'rating' | 'createdAt', 'rating' | 'isHidden' | 'productId' | 'authorId'>

export type GroupQuery = ListQuery<'name' | 'createdAt', 'id'>

export type SubCategoryQuery = ListQuery<'name' | 'createdAt', 'id' | 'categoryId'>

export type ActivityQuery = ListQuery<
  'createdAt',
  'id' | 'record' | 'batch' | 'user' | 'entity' | 'createdAt'
>
