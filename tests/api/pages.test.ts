import { get } from 'node:http'
import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { fillDemo } from '@server/demo/fill-demo'
import { productsPerSitemap } from '@server/pages/sitemap'
import { formOf, pictureOf, startEmptyShop, startShop, unknownId } from './fixtures'

const webRoot = resolve('out/renderer')
const publicUrl = 'https://shop.test'

const decode = (text?: string) => text?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))

/** A page as a crawler reads it, without running its script. */
async function readPage(address: string, headers = {}) {
  const response = await fetch(address, { headers })
  const markup = await response.text()
  const tags = [...markup.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)"/g)]
  const data = /<script type="application\/ld\+json">(.*?)<\/script>/s.exec(markup)?.[1]
  return {
    status: response.status,
    robots: response.headers.get('x-robots-tag'),
    markup,
    title: decode(/<title>(.*?)<\/title>/s.exec(markup)?.[1]),
    canonical: decode(/<link rel="canonical" href="([^"]*)"/.exec(markup)?.[1]),
    data: data && JSON.parse(data),
    ...Object.fromEntries(tags.map(([, name, content]) => [name, decode(content)])),
  }
}

async function addressesIn(sitemap: string) {
  const response = await fetch(sitemap)
  expect([response.status, response.headers.get('content-type')]).toEqual([
    200,
    'application/xml; charset=utf-8',
  ])
  return [...(await response.text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address)
}

/** Unlike `fetch`, this can name the host, and leaves the body as it was sent. */
function download(address: string, headers) {
  return new Promise((done, failed) => {
    get(address, { headers }, (response) => {
      buffer(response).then(
        (bytes) => done({ encoding: response.headers['content-encoding'], bytes }),
        failed,
      )
    }).on('error', failed)
  })
}

test('a product’s page has its title, price, picture and structured data', async () => {
  const { admin, visitor, url } = await startShop({ webRoot, publicUrl })
  const brand = await admin.create('/brand', { name: 'Safi' })
  const description = `Glazed clay.\r\n\r\n${'Slow cooking. '.repeat(20)}`.trim()
  const fields = { title: 'Tagine', description, price: 1299.5, cost: 777.77, quantity: 3, sku: 'T-1' }
  const product = await admin.create(
    '/products',
    formOf({ ...fields, brand: brand._id, images: await pictureOf('red') }),
  )
  await (await visitor.signUp()).create('/review', { product: product._id, ratings: 4, title: 'Good' })

  const address = `${publicUrl}/products/${product._id}`
  const page = await readPage(`${url}/Products/${product._id}/?fbclid=1`)
  expect(page).toMatchObject({
    status: 200,
    robots: null,
    title: 'Tagine · Hanout',
    canonical: address,
    'og:url': address,
    'og:title': 'Tagine',
  })
  expect(page.description).toMatch(/^1,299.50 MAD · Glazed clay. Slow cooking.*…$/)
  expect(page.description).toHaveLength(160)
  expect(page.data).toEqual({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: 'Tagine',
    description,
    image: [`${publicUrl}/products/${product.imageCover}`],
    sku: 'T-1',
    brand: { '@type': 'Brand', name: 'Safi' },
    aggregateRating: { '@type': 'AggregateRating', ratingValue: 4, reviewCount: 1 },
    offers: {
      '@type': 'Offer',
      url: address,
      price: '1299.50',
      priceCurrency: 'MAD',
      availability: 'https://schema.org/InStock',
    },
  })
  expect(page.markup).not.toContain('777.77')
  const picture = await fetch(page['og:image'].replace(publicUrl, url))
  expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({ format: 'jpeg', width: 400 })

  await admin.must('PUT', `/products/${product._id}`, { quantity: 0 })
  expect((await readPage(`${url}/products/${product._id}`)).data.offers.availability).toMatch(/OutOfStock$/)
})

test('the home page, categories and brands describe themselves in the reader’s language', async () => {
  const { admin, url } = await startShop({ webRoot })
  expect(await readPage(url)).toMatchObject({
    title: 'Hanout',
    description: 'Shop online at Hanout, and pay on delivery.',
    canonical: `${url}/`,
  })

  await admin.must('PUT', '/settings', { name: 'Dar Zina', tagline: { en: 'Pottery', fr: 'Poterie' } })
  const category = await admin.create('/categories', formOf({ name: 'Plats', image: await pictureOf('red') }))
  const brand = await admin.create('/brand', formOf({ name: 'Safi', image: await pictureOf('blue') }))
  const inFrench = (path: string) => readPage(url + path, { 'accept-language': 'fr-MA,fr;q=0.9' })

  expect(await inFrench('/')).toMatchObject({ description: 'Poterie', 'og:image': `${category.image}?w=800` })
  expect(await inFrench('/allbrand?page=1')).toMatchObject({
    title: 'Marques · Dar Zina',
    canonical: `${url}/allbrand`,
  })
  expect(await inFrench(`/products/category/${category._id}?page=2&utm_source=x`)).toMatchObject({
    title: 'Plats · Dar Zina',
    description: expect.stringMatching(/^Plats chez Dar Zina/),
    canonical: `${url}/products/category/${category._id}?page=2`,
  })
  expect(await inFrench(`/products/brand/${brand._id}`)).toMatchObject({
    title: 'Safi · Dar Zina',
    'og:image': `${brand.image}?w=800`,
  })
})

test('what staff typed stays text', async () => {
  const { admin, url } = await startShop({ webRoot })
  const typed = `</script></title><!--"><b>$&$'`
  await admin.must('PUT', '/settings', { name: typed, tagline: { en: typed } })
  const category = await admin.create('/categories', { name: typed })
  const product = await admin.addProduct({ title: typed, description: typed, category: category._id })

  for (const path of ['/', `/products/category/${category._id}`, `/products/${product._id}`]) {
    const page = await readPage(url + path)
    expect(page).toMatchObject({ 'og:title': typed, 'og:site_name': typed })
    expect(page.description).toContain(typed)
    expect(page.markup).not.toMatch(/<b>|<!--/)
    expect(page.markup.match(/<\/title>|<\/head>/g)).toEqual(['</title>', '</head>'])
  }
  const { data } = await readPage(`${url}/products/${product._id}`)
  expect(data).toMatchObject({ name: typed, description: typed, category: typed })
})

test('a draft, archived or deleted record is the same 404 as an unknown one, even to staff', async () => {
  const { admin, url } = await startShop({ webRoot })
  const deleted = await admin.addProduct()
  const category = await admin.create('/categories', { name: 'Gone' })
  await admin.must('DELETE', `/products/${deleted._id}`)
  await admin.must('DELETE', `/categories/${category._id}`)
  const hidden = [
    deleted,
    await admin.addProduct({ status: 'draft' }),
    await admin.addProduct({ status: 'archived' }),
  ]

  const unknown = await readPage(`${url}/products/${unknownId}`)
  expect(unknown).toMatchObject({ status: 404, robots: 'noindex', title: 'Hanout', canonical: undefined })
  const paths = [
    ...hidden.map(({ _id }) => `/products/${_id}`),
    `/products/category/${category._id}`,
    '/no/page',
  ]
  for (const path of paths) {
    expect(await readPage(url + path, { authorization: `Bearer ${admin.token}` })).toEqual(unknown)
  }
  expect(await addressesIn(`${url}/sitemap.xml`)).toEqual([`${url}/sitemap-pages.xml`])
  expect((await addressesIn(`${url}/sitemap-pages.xml`)).join()).not.toContain(category._id)
})

test('private pages are served but kept out of search, and a missing file or call is no page', async () => {
  const { url } = await startEmptyShop({ webRoot, publicUrl })
  for (const path of [
    '/cart',
    '/login',
    '/register',
    '/user/profile',
    '/order/paymethoud',
    '/admin',
    '/preview',
  ]) {
    expect(await readPage(url + path)).toMatchObject({ status: 200, robots: 'noindex', canonical: undefined })
  }
  for (const path of [
    '/api/v1/nothing',
    '/assets/nothing.js',
    '/sitemap-products-7.xml',
    '/sitemap-products-x.xml',
  ]) {
    const response = await fetch(url + path)
    expect([response.status, (await response.json()).status]).toEqual([404, 'fail'])
  }
  expect(await (await fetch(`${url}/robots.txt`)).text()).toContain(`Sitemap: ${publicUrl}/sitemap.xml`)
})

test('the sitemaps list every product on sale once, however many there are', async () => {
  const { shop, visitor, url } = await startEmptyShop({ webRoot })
  await fillDemo(shop, { products: productsPerSitemap + 100, orders: 0 })

  const [pages, ...parts] = await Promise.all((await addressesIn(`${url}/sitemap.xml`)).map(addressesIn))
  const { total } = await visitor.must('GET', '/products?limit=1')
  expect(total).toBeLessThan(productsPerSitemap + 100)
  expect(parts).toHaveLength(2)
  expect([parts.flat().length, new Set(parts.flat()).size]).toEqual([total, total])

  const groups = [...(await visitor.read('/categories')), ...(await visitor.read('/brand'))]
  expect(pages.filter((address) => address.includes('/products/'))).toHaveLength(groups.length)
  for (const address of [...pages, ...parts.flatMap((part) => [part[0], part.at(-1)])]) {
    expect(await readPage(address)).toMatchObject({ status: 200, canonical: address })
  }
})

test('scripts and answers are compressed, but answers not for the shop’s own computer', async () => {
  const { url } = await startEmptyShop({ webRoot })
  const script = url + /src="(\/assets\/[^"]+)"/.exec((await readPage(url)).markup)?.[1]
  const answer = `${url}/api/v1/openapi.json`

  for (const address of [script, answer, `${url}/`]) {
    const plain = await download(address, { host: 'shop.test' })
    const gzipped = await download(address, { host: 'shop.test', 'accept-encoding': 'gzip, deflate' })
    const brotli = await download(address, { host: 'shop.test', 'accept-encoding': 'gzip, deflate, br' })
    expect([plain.encoding, gzipped.encoding, brotli.encoding]).toEqual([undefined, 'gzip', 'br'])
    expect(gunzipSync(gzipped.bytes).equals(plain.bytes)).toBe(true)
    expect(brotliDecompressSync(brotli.bytes).equals(plain.bytes)).toBe(true)
  }
  expect((await download(answer, { 'accept-encoding': 'gzip' })).encoding).toBeUndefined()
})
