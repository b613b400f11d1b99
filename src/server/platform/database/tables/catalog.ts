import type { Generated } from 'kysely'
import type { ProductStatus, StockReason } from '@shared/models'
import type { Flag, Json, Listed, NamedTable } from './columns'

interface GroupTable extends NamedTable {
  picture: string | null
}

interface ProductTable extends Listed {
  isDeleted: Flag
  status: ProductStatus
  categoryId: string | null
  brandId: string | null
  priceCentimes: number
  compareAtCentimes: number | null
  costCentimes: number | null
  vatRate: number | null
  quantity: number
  sold: Generated<number>
  ratingAverage: Generated<number>
  ratingCount: Generated<number>
  sku: string | null
  skuKey: string
  barcode: string | null
  title: string
  titleKey: string
  /** As file names spell them. */
  skuWords: string
  titleWords: string
  subCategoryIds: Json
  colors: Json
  pictures: Json
  description: string
  searchText: string
}

interface StockMovementTable {
  seq: Generated<number>
  productId: string
  delta: number
  reason: StockReason
  orderId: string | null
  activityId: string | null
  createdAt: string
}

interface ReviewTable extends Listed {
  productId: string
  authorId: string
  rating: number
  comment: string
  commentKey: string
  isHidden: Generated<Flag>
}

export interface CatalogTables {
  categories: GroupTable
  brands: GroupTable
  subCategories: NamedTable & { categoryId: string }
  products: ProductTable
  /** Mirrors `products.subCategoryIds` for products that are not deleted, so that it can be filtered on. */
  productSubCategories: { subCategoryId: string; productSeq: number }
  stockMovements: StockMovementTable
  reviews: ReviewTable
}
