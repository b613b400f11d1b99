import type { Generated, Kysely } from 'kysely'
import type { Language } from '@shared/languages'
import type {
  CardState,
  Entity,
  PaymentMethod,
  ProductStatus,
  RecordChange,
  StockReason,
} from '@shared/models'
import type { OrderStatus } from '@shared/order-status'
import type { Role } from '@shared/roles'
import type { CardProviderName, SecretName } from '@shared/settings'

export type Flag = 0 | 1
export const flag = (value: boolean): Flag => (value ? 1 : 0)

/** JSON kept as text. */
type Json = string

/** `seq` is the row's number: it ends every sort and links the row to its search index. Times are ISO text in UTC. */
interface Listed {
  seq: Generated<number>
  id: string
  createdAt: string
  updatedAt: string
}

/** A `...Key` column holds the folded form of its namesake, for sorting and uniqueness. */
interface NamedTable extends Listed {
  isDeleted: Flag
  name: string
  nameKey: string
}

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

interface CouponTable extends NamedTable {
  percent: number
  firstDay: string | null
  lastDay: string
  minTotalCentimes: number | null
  maxUses: number | null
  oncePerCustomer: Flag
  uses: Generated<number>
}

interface OrderTable extends Listed {
  number: number
  status: OrderStatus
  customerId: string
  customerName: string
  customerKey: string
  customerEmail: string
  customerPhone: string | null
  language: Language
  addressDetails: string
  addressPhone: string
  city: string
  cityKey: string
  postalCode: string
  couponId: string | null
  couponName: string | null
  couponPercent: number | null
  subtotalCentimes: number
  discountCentimes: number
  deliveryCentimes: number
  totalCentimes: number
  paymentMethod: PaymentMethod
  paidAt: string | null
  deliveredAt: string | null
  searchText: string
}

interface OrderLineTable {
  orderId: string
  position: number
  id: string
  productId: string
  title: string
  sku: string | null
  picture: string | null
  categoryId: string | null
  categoryName: string | null
  brandId: string | null
  brandName: string | null
  color: string | null
  quantity: number
  unitCentimes: number
}

interface UserTable extends Listed {
  name: string
  nameKey: string
  email: string
  phone: string | null
  role: Role
  /** Null for someone who cannot sign in. */
  passwordHash: string | null
}

interface ActivityTable {
  seq: number
  id: string
  createdAt: string
  action: string
  entity: Entity
  actorId: string | null
  actorName: string | null
  note: string | null
  batch: string | null
  isUndoable: Flag
  /** Set once nothing of it is left to undo. */
  undoneBy: string | null
  /** The positions of the changes that a partial undo left standing. */
  leftover: Json | null
  /** For an undo or a redo: the activity that it takes back, and the action with which it all began. */
  undoes: string | null
  subject: string | null
  changeCount: number
}

interface ActivityChangeTable {
  activityId: string
  position: number
  entity: Entity
  recordId: string
  label: string
  kind: RecordChange['kind']
  before: Json
  after: Json
  /** Cannot be undone, though the rest of its activity can. */
  isFinal: Generated<Flag>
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

interface PaymentTable {
  token: string
  orderId: string
  shopperId: string
  cartId: string
  provider: CardProviderName
  state: CardState
  url: string | null
  reference: string | null
  receivedCentimes: number | null
  storefrontOrigin: string | null
  expiresAt: string
}

interface ReviewTable extends Listed {
  productId: string
  authorId: string
  rating: number
  comment: string
  commentKey: string
  isHidden: Generated<Flag>
}

interface RecoveryTable {
  seq: Generated<number>
  userId: string
  step: 'sent' | 'checked' | 'over'
  /** Of the code, and then of the ticket. */
  secretHash: string
  /** The network address of the last step. */
  address: string
  guesses: number
  createdAt: string
  expiresAt: string
}

/** Mail that has not gone yet. */
interface MailTable {
  seq: Generated<number>
  recipient: string
  subject: string
  text: string
  html: string
  attempts: number
  lastError: string | null
  dueAt: string
  expiresAt: string
}

export interface Tables {
  schemaVersions: { version: number }
  settings: { key: string; value: Json }
  secrets: { name: SecretName; value: string }
  mails: MailTable
  counters: { name: 'order' | 'activity'; value: number }
  pictures: { name: string; uploadedAt: string }
  pictureSources: { address: string; picture: string }
  idempotencyKeys: { userId: string; key: string; fingerprint: string; answer: Json; createdAt: string }
  users: UserTable
  sessions: { tokenHash: string; userId: string; createdAt: string; expiresAt: string }
  recoveries: RecoveryTable
  categories: GroupTable
  brands: GroupTable
  subCategories: NamedTable & { categoryId: string }
  products: ProductTable
  /** Mirrors `products.subCategoryIds` for products that are not deleted, so that it can be filtered on. */
  productSubCategories: { subCategoryId: string; productSeq: number }
  stockMovements: StockMovementTable
  reviews: ReviewTable
  wishlistEntries: { seq: Generated<number>; userId: string; productId: string }
  coupons: CouponTable
  carts: Omit<Listed, 'seq'> & { userId: string; couponId: string | null; shownTotalCentimes: number }
  cartLines: {
    seq: Generated<number>
    id: string
    cartId: string
    productId: string
    color: string | null
    quantity: number
  }
  orders: OrderTable
  orderLines: OrderLineTable
  payments: PaymentTable
  activities: ActivityTable
  activityChanges: ActivityChangeTable
}

/** The read handle, or a transaction's own. */
export type Db = Kysely<Tables>
