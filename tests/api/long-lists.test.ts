import { expect, test } from 'vitest'
import { fold } from '@shared/text'
import { fillDemo } from '@server/demo/fill-demo'
import { startShop } from './fixtures'

async function readAll(client, path: string) {
  const rows = []
  for (let page = 1; ; page++) {
    const { data, total } = await client.must('GET', `${path}&limit=500&page=${page}`)
    rows.push(...data)
    if (rows.length >= total) return rows
  }
}

const count = 1200

// Past a hundred matches, both search and paging take another road.
test('a search with many matches gives each of them once, in order', async () => {
  const { shop, admin } = await startShop()
  await fillDemo(shop, { products: count, orders: 0 })
  const everything = await readAll(admin, '/products?sort=price')
  const hasWord = ({ title, sku, description }) =>
    /(^|[^\p{L}\p{N}])a/u.test(fold(`${title} ${sku} ${description}`))
  const expected = everything
    .filter((product) => hasWord(product) && product.price >= 50)
    .map(({ _id }) => _id)

  expect(new Set(everything.map(({ _id }) => _id)).size).toBe(count)
  expect(everything.map(({ price }) => price)).toEqual(
    everything.map(({ price }) => price).sort((a, b) => a - b),
  )
  expect(expected.length).toBeGreaterThan(count / 2)
  const found = await readAll(admin, '/products?keyword=a&price[gte]=50&sort=-price')
  expect(found.map(({ _id }) => _id)).toEqual(expected.toReversed())

  // The index of titles holds no price.
  const byTitle = (await readAll(admin, '/products?sort=title')).filter(({ price }) => price >= 50)
  expect(await readAll(admin, '/products?price[gte]=50&sort=title')).toEqual(byTitle)

  // A search knows how many it found, and the deleted are still among those.
  const matches = everything.filter(hasWord)
  const [deleted] = matches
  await admin.must('DELETE', `/products/${deleted._id}`)
  expect(await readAll(admin, '/products?keyword=a&sort=price')).toEqual(matches.slice(1))
  expect((await admin.must('GET', '/products?keyword=a')).total).toBe(matches.length - 1)
  expect((await admin.must('GET', `/products?keyword=${deleted.barcode}`)).total).toBe(0)
})
