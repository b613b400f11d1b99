export const platform = [
  `create table "schemaVersions" (version integer primary key) strict`,
  `create table settings (key text primary key, value text not null) strict`,
  `create table secrets (name text primary key, value text not null) strict`,
  `create table mails (
    seq integer primary key autoincrement,
    recipient text not null,
    subject text not null,
    text text not null,
    html text not null,
    attempts integer not null,
    "lastError" text,
    "dueAt" text not null,
    "expiresAt" text not null) strict`,
  `create table counters (name text primary key, value integer not null) strict`,
  `insert into counters values ('order', 1000), ('activity', 0)`,
  `create table pictures (name text primary key, "uploadedAt" text not null) strict`,
  {
    sqlite: [
      `create table "pictureSources" (
    address text primary key,
    picture text not null references pictures (name) on delete cascade) strict`,
    ],
    // An address may be longer than a primary key's index can hold.
    postgres: [
      `create table "pictureSources" (
        address text collate "C" not null,
        picture text collate "C" not null references pictures (name) on delete cascade,
        exclude using hash (address with =))`,
    ],
  },
  `create table "idempotencyKeys" (
    "userId" text not null,
    key text not null,
    fingerprint text not null,
    answer text not null,
    "createdAt" text not null,
    primary key ("userId", key)) strict`,
  `create index "idempotencyKeys_age" on "idempotencyKeys" ("createdAt")`,
]
