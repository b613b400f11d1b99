import { expect, test } from 'vitest'
import { fold } from '@shared/text'
import { fillDemo } from '@server/demo/fill-demo'
import { fewRows } from '@server/platform/database/sqlite/search'
import { startShop } from './fixtures'

async function readAll(client, path: string) {
  const rows = []
  for (let page = 1; ; page++) {
    const { data, total } = await client.must('GET', `${path}&limit=500&page=${page}`)
    rows.push(...data)
    if (rows.length >= total) return rows
  }
}

// Past `fewRows` matches, both search and paging take another road.
test('a search with thousands of matches gives each of them once, in order', async () => {
  const { shop, admin } = await startShop()
  await fillDemo(shop, { products: 2 * fewRows, orders: 0 })
  const everything = await readAll(admin, '/products?sort=price')
  const hasWord = ({ title, sku, description }) =>
    /(^|[^\p{L}\p{N}])a/u.test(fold(`${title} ${sku} ${description}`))
  const expected = everything
    .filter((product) => hasWord(product) && product.price >= 50)
    .map(({ _id }) => _id)

  expect(new Set(everything.map(({ _id }) => _id)).size).toBe(2 * fewRows)
  expect(everything.map(({ price }) => price)).toEqual(
    everything.map(({ price }) => price).sort((a, b) => a - b),
  )
  expect(expected.length).toBeGreaterThan(fewRows)
  const found = await readAll(admin, '/products?keyword=a&price[gte]=50&sort=-price')
  expect(found.map(({ _id }) => _id)).toEqual(expected.toReversed())

  // The index of titles holds no price.
  const byTitle = (await readAll(admin, '/products?sort=title')).filter(({ price }) => price >= 50)
  expect(await readAll(admin, '/products?price[gte]=50&sort=title')).toEqual(byTitle)
})
