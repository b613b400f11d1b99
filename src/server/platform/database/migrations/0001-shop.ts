import { sql } from 'kysely'
import type { Db } from '../tables'

const listed = `
  seq integer primary key,
  id text not null unique,
  "createdAt" text not null,
  "updatedAt" text not null`

const namedTable = (table: string, columns: string): string[] => [
  `create table "${table}" (${listed},
    "isDeleted" integer not null,
    name text not null,
    "nameKey" text not null,
    ${columns}) strict`,
  `create unique index "${table}_name" on "${table}" ("nameKey") where "isDeleted" = 0`,
]

/** One index per sortable column. Each also holds the filter columns, so that no page has to visit the table. */
const sortIndexes = (table: string, sorts: string[], filters: string[]): string[] =>
  sorts.map((sort) => {
    const columns = [...new Set([sort, 'seq', ...filters])].map((column) => `"${column}"`)
    return `create index "${table}_by_${sort}" on "${table}" (${columns.join(', ')})`
  })

/** Trigrams find any three characters or more; the second index finds shorter terms at the start of a word. */
function searchIndexes(table: string): string[] {
  const indexes = {
    [`${table}_trigrams`]: `tokenize = 'trigram case_sensitive 1'`,
    [`${table}_words`]: `tokenize = 'unicode61 remove_diacritics 0', prefix = '1 2', detail = none`,
  }
  return Object.entries(indexes).flatMap(([index, options]) => {
    const add = `insert into ${index} (rowid, "searchText") values (new.seq, new."searchText");`
    const remove = `insert into ${index} (${index}, rowid, "searchText") values ('delete', old.seq, old."searchText");`
    return [
      `create virtual table ${index} using fts5 ("searchText", content = '', columnsize = 0, ${options})`,
      `create trigger ${index}_insert after insert on ${table} begin ${add} end`,
      `create trigger ${index}_update after update of "searchText" on ${table}
        when old."searchText" <> new."searchText" begin ${remove} ${add} end`,
    ]
  })
}

const platform = [
  `create table "schemaVersions" (version integer primary key) strict`,
  `create table settings (key text primary key, value text not null) strict`,
  `create table counters (name text primary key, value integer not null) strict`,
  `insert into counters values ('order', 1000), ('activity', 0)`,
  `create table pictures (name text primary key, "uploadedAt" text not null) strict`,
  `create table "idempotencyKeys" (
    "userId" text not null,
    key text not null,
    fingerprint text not null,
    answer text not null,
    "createdAt" text not null,
    primary key ("userId", key)) strict`,
  `create index "idempotencyKeys_age" on "idempotencyKeys" ("createdAt")`,
]

const accounts = [
  `create table users (${listed},
    name text not null,
    "nameKey" text not null,
    email text not null unique,
    phone text,
    role text not null,
    "passwordHash" text) strict`,
  `create index users_role on users (role)`,
  `create table sessions (
    "tokenHash" text primary key,
    "userId" text not null references users (id),
    "createdAt" text not null,
    "expiresAt" text not null) strict`,
  `create index sessions_user on sessions ("userId")`,
]

const catalog = [
  ...namedTable('categories', 'picture text references pictures (name)'),
  ...namedTable('brands', 'picture text references pictures (name)'),
  ...namedTable('subCategories', '"categoryId" text not null references categories (id)'),
  `create table products (${listed},
    "isDeleted" integer not null,
    status text not null,
    "categoryId" text references categories (id),
    "brandId" text references brands (id),
    "priceCentimes" integer not null check ("priceCentimes" > 0),
    "compareAtCentimes" integer,
    "costCentimes" integer,
    quantity integer not null check (quantity >= 0),
    sold integer not null default 0,
    "ratingAverage" real not null default 0,
    "ratingCount" integer not null default 0,
    sku text,
    "skuKey" text not null,
    barcode text,
    title text not null,
    "titleKey" text not null,
    "subCategoryIds" text not null,
    colors text not null,
    pictures text not null,
    description text not null,
    "searchText" text not null) strict`,
  `create unique index products_sku on products ("skuKey") where "isDeleted" = 0 and "skuKey" <> ''`,
  `create index products_barcode on products (barcode)`,
  ...sortIndexes(
    'products',
    [
      'createdAt',
      'updatedAt',
      'titleKey',
      'skuKey',
      'priceCentimes',
      'quantity',
      'sold',
      'ratingAverage',
      'status',
      'categoryId',
      'brandId',
    ],
    ['isDeleted', 'status', 'categoryId', 'brandId', 'priceCentimes', 'quantity', 'createdAt'],
  ),
  ...searchIndexes('products'),
  `create table "productSubCategories" (
    "subCategoryId" text not null references "subCategories" (id),
    "productSeq" integer not null references products (seq),
    primary key ("subCategoryId", "productSeq")) strict, without rowid`,
  `create index "productSubCategories_product" on "productSubCategories" ("productSeq")`,
  `create table "stockMovements" (
    seq integer primary key,
    "productId" text not null references products (id),
    delta integer not null,
    reason text not null,
    "orderId" text,
    "activityId" text,
    "createdAt" text not null) strict`,
  `create index "stockMovements_product" on "stockMovements" ("productId")`,
  `create table reviews (${listed},
    "productId" text not null references products (id),
    "authorId" text not null references users (id),
    rating real not null check (rating between 1 and 5),
    comment text not null,
    unique ("productId", "authorId")) strict`,
]

const selling = [
  ...namedTable(
    'coupons',
    `percent real not null check (percent > 0 and percent <= 100),
    "firstDay" text,
    "lastDay" text not null,
    "minTotalCentimes" integer,
    "maxUses" integer,
    "oncePerCustomer" integer not null,
    uses integer not null default 0`,
  ),
  `create table "wishlistEntries" (
    seq integer primary key,
    "userId" text not null references users (id),
    "productId" text not null references products (id),
    unique ("userId", "productId")) strict`,
  `create table carts (
    id text primary key,
    "createdAt" text not null,
    "updatedAt" text not null,
    "userId" text not null unique references users (id),
    "couponId" text references coupons (id),
    "shownTotalCentimes" integer not null) strict`,
  `create table "cartLines" (
    seq integer primary key,
    id text not null unique,
    "cartId" text not null references carts (id) on delete cascade,
    "productId" text not null references products (id),
    color text,
    quantity integer not null check (quantity > 0)) strict`,
  `create index "cartLines_cart" on "cartLines" ("cartId")`,
  `create table orders (${listed},
    number integer not null unique,
    status text not null,
    "customerId" text not null,
    "customerName" text not null,
    "customerKey" text not null,
    "customerEmail" text not null,
    "customerPhone" text,
    "addressDetails" text not null,
    "addressPhone" text not null,
    city text not null,
    "cityKey" text not null,
    "postalCode" text not null,
    "couponId" text,
    "couponName" text,
    "couponPercent" real,
    "subtotalCentimes" integer not null,
    "discountCentimes" integer not null,
    "deliveryCentimes" integer not null,
    "totalCentimes" integer not null,
    "paymentMethod" text not null,
    "paidAt" text,
    "deliveredAt" text,
    "searchText" text not null,
    check ("totalCentimes" = "subtotalCentimes" - "discountCentimes" + "deliveryCentimes")) strict`,
  `create index orders_customer on orders ("customerId")`,
  ...sortIndexes(
    'orders',
    ['createdAt', 'number', 'customerKey', 'cityKey', 'totalCentimes', 'status'],
    ['status', 'paidAt', 'paymentMethod', 'totalCentimes', 'createdAt'],
  ),
  ...searchIndexes('orders'),
  `create table "orderLines" (
    "orderId" text not null references orders (id),
    position integer not null,
    id text not null,
    "productId" text not null,
    title text not null,
    sku text,
    picture text,
    "categoryId" text,
    "categoryName" text,
    "brandId" text,
    "brandName" text,
    color text,
    quantity integer not null check (quantity > 0),
    "unitCentimes" integer not null,
    primary key ("orderId", position)) strict`,
]

const history = [
  `create table activities (
    seq integer primary key,
    id text not null unique,
    "createdAt" text not null,
    action text not null,
    entity text not null,
    "actorId" text,
    "actorName" text,
    note text,
    batch text,
    "isUndoable" integer not null,
    "undoneBy" text,
    "changeCount" integer not null) strict`,
  `create index activities_batch on activities (batch) where batch is not null`,
  ...sortIndexes('activities', ['createdAt'], ['entity', 'actorId']),
  `create table "activityChanges" (
    "activityId" text not null references activities (id),
    position integer not null,
    entity text not null,
    "recordId" text not null,
    label text not null,
    kind text not null,
    before text not null,
    after text not null,
    primary key ("activityId", position)) strict`,
  `create index "activityChanges_record" on "activityChanges" ("recordId")`,
]

export async function createShop(tx: Db): Promise<void> {
  for (const statement of [...platform, ...accounts, ...catalog, ...selling, ...history]) {
    await sql.raw(statement).execute(tx)
  }
}
