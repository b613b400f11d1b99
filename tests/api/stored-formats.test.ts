import { readFileSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { restoreShop } from '@server/backups/restore'
import { checkShop } from '@server/check/check-shop'
import { migrations } from '@server/platform/database/migrate'
import { openShop } from '@server/shop'
import { adminEmail, scratchFolder } from '../support/served-shop'
import { setClock, startEmptyShop } from './fixtures'

async function schemaOf({ database }) {
  const query = sql<{ sql: string }>`select sql from sqlite_schema where sql is not null order by name`
  return (await query.execute(database.read)).rows.map((row) => row.sql.replaceAll(/\s+/g, ' '))
}

async function newSchema() {
  const dataDir = scratchFolder()
  const shop = await openShop({ dataDir })
  onTestFinished(() => shop.close().then(() => rmSync(dataDir, { recursive: true })))
  return schemaOf(shop)
}

test.each(migrations.map((_, index) => index + 1))(
  'a shop stored in format %i opens with everything whole, and goes on selling',
  async (version) => {
    const stored = resolve(`tests/formats/version-${version}`)
    const { createdAt, publicUrl, priceChange, answers } = JSON.parse(readFileSync(`${stored}.json`, 'utf8'))
    setClock(createdAt)
    const dataDir = scratchFolder()
    await restoreShop({ dataDir }, `${stored}.hanout`)
    const { shop, visitor } = await startEmptyShop({ dataDir, publicUrl })

    const advice = 'A released migration is never edited. For an unreleased one, run: npm run store-format'
    expect(await schemaOf(shop), advice).toEqual(await newSchema())
    expect(await checkShop(shop)).toEqual([])
    for (const [email, expected] of Object.entries<object>(answers)) {
      const client = await visitor.signIn(email)
      for (const [path, data] of Object.entries(expected))
        expect(await client.read(path), path).toMatchObject(data)
    }

    const admin = await visitor.signIn(adminEmail)
    await admin.must('POST', `/activity/${priceChange}/undo`, {})
    const [tagine] = await admin.read('/products?keyword=0042')
    const order = await (await visitor.signUp()).buy(tagine)
    const invoice = await admin.create(`/orders/${order._id}/invoice`, {})
    expect([tagine.price, order.number, invoice.number]).toEqual([149.9, 1004, 2])
    expect(await checkShop(shop)).toEqual([])
  },
)
