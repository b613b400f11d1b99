import { namedTable } from '../building-blocks'

export const selling = [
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
  `create table "savedAddresses" (
    seq integer primary key,
    id text not null unique,
    "userId" text not null references users (id),
    alias text not null,
    details text not null,
    phone text not null,
    city text not null,
    "postalCode" text not null) strict`,
  `create index "savedAddresses_user" on "savedAddresses" ("userId")`,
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
]
