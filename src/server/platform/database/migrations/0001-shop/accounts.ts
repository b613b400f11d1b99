import { listed } from '../building-blocks'

export const accounts = [
  `create table users (${listed},
    name text not null,
    "nameKey" text not null,
    email text not null unique,
    phone text,
    role text not null,
    "isActive" integer not null default 1,
    "lastSeenAt" text,
    "passwordHash" text) strict`,
  `create index users_role on users (role)`,
  `create table sessions (
    "tokenHash" text primary key,
    id text not null unique,
    "userId" text not null references users (id),
    "userAgent" text,
    address text,
    "lastUsedAt" text,
    "createdAt" text not null,
    "expiresAt" text not null) strict`,
  `create index sessions_user on sessions ("userId")`,
  `create table recoveries (
    seq integer primary key,
    "userId" text not null references users (id),
    step text not null,
    "secretHash" text not null,
    address text not null,
    guesses integer not null,
    "createdAt" text not null,
    "expiresAt" text not null) strict`,
]
