import { expect, test } from 'vitest'
import { firstError, setClock, startShop, unknownId } from './fixtures'

const titlesAt = async (client, query) => (await client.read(`/products?${query}`)).map(({ title }) => title)

test('search ignores case, accents and Arabic letter forms, and takes every character as text', async () => {
  const { admin, visitor } = await startShop()
  const found = {
    'Théière inox': ['theiere', 'THÉIÈRE', 'inox théi'],
    إبريق: ['ابريق'],
    مقلاة: ['مقلاه'],
    عِطْر: ['عطر'],
    شاي: ['شاى'],
    'HP Pavilion': ['hp', 'HP pav'],
    'C++ (2nd) 100% "guide"': ['c++', '(', '%', '"guide', '100%'],
    Toothpaste: ['thpa'],
  }
  for (const title of Object.keys(found)) await admin.addProduct({ title })
  const search = (keyword) => titlesAt(visitor, new URLSearchParams({ keyword }))

  for (const [title, keywords] of Object.entries(found)) {
    for (const keyword of keywords) expect(await search(keyword), keyword).toEqual([title])
  }
  for (const keyword of ['.*', '_', 'hp OR inox', 'NEAR(a b)', "' or 1=1 --"]) {
    expect(await search(keyword), keyword).toEqual([])
  }
  expect(await titlesAt(visitor, 'keyword=%')).toHaveLength(1)
})

test('search follows an edit, and finds descriptions, SKUs and barcodes', async () => {
  const { admin } = await startShop()
  const description = 'Glazed by hand in Safi, for six.'
  const { _id } = await admin.addProduct({
    title: 'Tagine',
    sku: 'KT-104',
    barcode: '6111234567895',
    description,
  })
  await admin.must('PUT', `/products/${_id}`, { title: 'Couscoussier' })

  expect(await titlesAt(admin, 'keyword=tagine')).toEqual([])
  for (const keyword of ['couscous', 'safi', 'kt-104', '6111234567895']) {
    expect(await titlesAt(admin, `keyword=${keyword}`)).toEqual(['Couscoussier'])
  }
})

test('pages over equal sort keys hold each row once, and count under the filter', async () => {
  const { admin, visitor } = await startShop()
  for (let index = 0; index < 20; index++) await admin.addProduct({ price: index < 17 ? 50 : 500 })

  for (const sort of ['price', '-price', 'title,-sold', '']) {
    const query = `price[lte]=50&sort=${sort}`
    const pages = []
    for (const page of [1, 2, 3, 4])
      pages.push(await visitor.must('GET', `/products?${query}&limit=8&page=${page}`))
    expect(pages.map((page) => page.results)).toEqual([8, 8, 1, 0])
    expect(pages[1]).toMatchObject({
      total: 17,
      paginationResult: { currentPage: 2, limit: 8, numberOfPages: 3 },
    })
    expect(pages.flatMap((page) => page.data)).toEqual(await visitor.read(`/products?${query}`))
  }
  expect((await visitor.must('GET', '/products?keyword=nothing')).paginationResult.numberOfPages).toBe(0)
  expect((await visitor.must('GET', '/products?limit=99999')).paginationResult.limit).toBe(500)
})

test('lists sort, filter and trim their rows', async () => {
  const { admin, visitor } = await startShop()
  const [a, b] = [
    await admin.create('/brand', { name: 'Atlas' }),
    await admin.create('/brand', { name: 'Bahia' }),
  ]
  await admin.addProduct({ title: 'Écran', price: 99.9, brand: a._id })
  await admin.addProduct({ title: 'zellige', price: 1000, brand: b._id, quantity: 0 })
  await admin.addProduct({ title: 'Bol', price: 200 })

  expect(await titlesAt(visitor, '')).toEqual(['Bol', 'zellige', 'Écran'])
  expect(await titlesAt(visitor, 'sort=title')).toEqual(['Bol', 'Écran', 'zellige'])
  expect(await titlesAt(visitor, 'sort=-price')).toEqual(['zellige', 'Bol', 'Écran'])
  expect(await titlesAt(visitor, `brand[in][]=${a._id}&brand[in][]=${b._id}`)).toEqual(['zellige', 'Écran'])
  expect(await titlesAt(visitor, `brand=${unknownId}`)).toEqual([])
  expect(await titlesAt(visitor, 'price[gt]=99.9&price[lt]=1000')).toEqual(['Bol'])
  expect(await titlesAt(visitor, 'quantity[lte]=0')).toEqual(['zellige'])
  const [trimmed] = await visitor.read('/products?fields=title,price')
  expect(Object.keys(trimmed).sort()).toEqual(['_id', 'brand', 'category', 'id', 'price', 'title'])
})

test("a date in a filter is the shop's day", async () => {
  setClock('2026-06-10T23:30:00Z')
  const { admin } = await startShop()
  await admin.addProduct({ title: 'After midnight in Rabat' })
  expect(await titlesAt(admin, 'createdAt[lte]=2026-06-10')).toEqual([])
  expect(await titlesAt(admin, 'createdAt=2026-06-11')).toHaveLength(1)
})

test('a wrong page, sort or filter is refused by name', async () => {
  const { visitor } = await startShop()
  const wrong = {
    'page=-1': 'page',
    'page=1.5': 'page',
    'limit=-8': 'limit',
    'page=1&page=2': 'page',
    'sort=cost': 'sort',
    'sort=constructor': 'sort',
    'fields=password': 'fields',
    'cost[gte]=1': 'cost[gte]',
    'price[regex]=1': 'price[regex]',
    'price[gte]=cheap': 'price',
    'category[in][]=undefined': 'category',
    'createdAt[gte]=2026-02-30': 'createdAt',
    'status[gt]=active': 'status',
    [`keyword=${'a'.repeat(201)}`]: 'keyword',
  }
  for (const [query, path] of Object.entries(wrong)) {
    expect(firstError(await visitor.get(`/products?${query}`)).slice(0, 2), query).toEqual([400, path])
  }
})
