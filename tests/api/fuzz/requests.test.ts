import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fuzzing, fuzzTest } from '../../support/fuzz'
import { formOf, startShop, unknownId } from '../fixtures'
import { anyText, dayText, madeOf, numberText } from './inputs'

/** The words that a route's own description offers: its parameters, and a list's sorts and filters. */
function namesOf({ parameters = [], description }) {
  const listed = [...description.matchAll(/(?:Sorts|value`): (.+)\./g)].flatMap(([, names]) =>
    names.split(', '),
  )
  return [...parameters.filter((one) => one.in === 'query').map(({ name }) => name), ...listed]
}

test('no query string makes a route fail, and a refusal names its cause', fuzzTest, async () => {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct({ sku: 'KT-104' })
  await (await visitor.signUp()).buy(product)
  const { paths } = await visitor.must('GET', '/openapi.json')
  const routes = Object.entries(paths)
    // An export takes its list's query, and a thread for each call.
    .filter(([path, { get }]) => get && !/\{|export|workbook/.test(path) && namesOf(get).length > 0)
    .map(([path, { get }]) => ({ path, names: namesOf(get) }))
  expect(routes.length).toBeGreaterThan(15)

  const suffix = fc.oneof(
    {
      arbitrary: fc.constantFrom('', '', '', '[in][]', '[in][0]', '[gte]', '[gt]', '[lte]', '[lt]'),
      weight: 9,
    },
    madeOf(['[', ']', 'in', '0', '__proto__'], 4),
  )
  const requests = fc.constantFrom(...routes).chain(({ path, names }) => {
    const name = fc.oneof({ arbitrary: fc.constantFrom(...names), weight: 12 }, anyText)
    const fields = madeOf([...names, ',', '-'], 4)
    const usual = fc.constantFrom('true', 'new', '1', product._id, unknownId, '9007199254740991')
    const value = fc.oneof(anyText, numberText, dayText, fields, usual)
    const parts = fc.array(fc.tuple(name, suffix, value), { minLength: 1, maxLength: 3 })
    const brokenEscape = fc.constantFrom('', '', '', '', '&%', '&a=%E0%A4%A', '&&=')
    return fc.tuple(parts, brokenEscape).map(([written, end]) => {
      const query = new URLSearchParams(written.map(([key, operator, text]) => [key + operator, text]))
      return `${path}?${query.toString()}${end}`
    })
  })

  const neverFails = fc.asyncProperty(requests, async (request) => {
    const { status, body } = await admin.get(request)
    expect([200, 400, 403, 404]).toContain(status)
    expect(status === 200 || (body.message ?? body.errors[0].msg).length > 0).toBe(true)
  })
  await fc.assert(neverFails, fuzzing(600))
})

test("no file's name makes an upload or a picture's address fail", fuzzTest, async () => {
  const { admin, url } = await startShop()
  const pieces = [
    '..',
    '/',
    '\\',
    '%2e',
    '%00',
    '%',
    '"',
    ';',
    '\r\n',
    'photos',
    'shop.sqlite',
    'é'.repeat(130),
  ]
  const neverFails = fc.asyncProperty(fc.oneof(madeOf(pieces), anyText), async (name) => {
    const { status, body } = await admin.post('/imports', formOf({ file: new File(['sku'], name) }))
    expect([201, 400]).toContain(status)
    expect(body.data?.fileName ?? '').toMatch(/^[^/\\]{0,255}$/)

    const picture = await fetch(`${url}/products/${encodeURIComponent(name.toWellFormed())}.jpg`)
    expect([picture.status >= 400 && picture.status < 500, (await picture.json()).status]).toEqual([
      true,
      'fail',
    ])
  })
  await fc.assert(neverFails, fuzzing(100))
})
