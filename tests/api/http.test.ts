import Fastify from 'fastify'
import { expect, test } from 'vitest'
import { guardRoutes } from '@server/accounts/access'
import { startEmptyShop, startShop } from './fixtures'

test('a body that cannot be read is refused with the cause', async () => {
  const { admin, url } = await startShop()
  const send = async (type, body) => {
    const headers = { authorization: `Bearer ${admin.token}`, 'content-type': type }
    const response = await fetch(`${url}/api/v1/products`, { method: 'POST', headers, body })
    return `${response.status} ${(await response.json()).message}`
  }
  expect(await send('application/json', '{"title":')).toMatch(/^400 .*not valid JSON/)
  expect(await send('application/json', '[]')).toBe('400 The body must be a JSON object')
  expect(await send('application/json', '{"__proto__":{"price":1}}')).toMatch(/^400/)
  expect(await send('application/json', `"${'a'.repeat(6e6)}"`)).toBe('413 The body is larger than 5 MB')
  expect(await send('text/plain', 'title=Tagine')).toMatch(/^400 Send the body as/)
  expect(await send('multipart/form-data', 'no boundary')).toMatch(/^400 The form cannot be read/)
  const cutShort = '--b\r\nContent-Disposition: form-data; name="images"; filename="a.jpg"\r\n\r\nabc'
  expect(await send('multipart/form-data; boundary=b', cutShort)).toMatch(/^400/)
})

test('an unknown or malformed route is refused as JSON', async () => {
  const { visitor } = await startEmptyShop()
  expect(await visitor.get('/brands')).toMatchObject({
    status: 404,
    body: { status: 'fail', message: "Can't find this route: GET /api/v1/brands" },
  })
  expect(await visitor.get('/products/%E0%A4%A')).toMatchObject({ status: 400, body: { status: 'fail' } })
})

test("HEAD gives a GET's status and headers without its body, even where that never ends", async () => {
  const { admin, visitor } = await startShop()
  await admin.addProduct()
  const whole = await admin.get('/products')
  const head = await admin.send('HEAD', '/products')
  expect(head).toMatchObject({ status: 200, body: null })
  for (const name of ['content-type', 'content-length', 'cache-control'])
    expect(head.headers.get(name)).toBe(whole.headers.get(name))

  const events = await admin.send('HEAD', '/events')
  expect(events).toMatchObject({ status: 200, body: null })
  expect(events.headers.get('content-type')).toBe('text/event-stream')
  expect((await visitor.send('HEAD', '/events')).status).toBe(401)
  expect((await admin.send('HEAD', '/auth/login')).status).toBe((await admin.get('/auth/login')).status)
})

test('a route that does not say who may call it does not start', async () => {
  const { shop } = await startEmptyShop()
  const app = Fastify()
  guardRoutes(app, shop, console)
  expect(() => app.get('/open-door', () => 'in')).toThrow('GET /open-door does not declare who may call it')
})

test('OpenAPI gives the limits that are enforced, and every schema that it refers to', async () => {
  const { visitor } = await startEmptyShop()
  const document = await visitor.must('GET', '/openapi.json')
  const { schema } = document.paths['/products'].post.requestBody.content['application/json']
  expect(schema.required).toEqual(['title', 'price'])
  expect(schema.properties.title).toMatchObject({ minLength: 3, maxLength: 200 })
  expect(schema.properties.price).toMatchObject({ type: 'number', maximum: 200_000 })
  expect(Object.keys(document.paths['/orders/{id}/pay'].put.responses)).toEqual(['201', 'default'])

  const referred = [...JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
    ([, name]) => name,
  )
  expect(referred).toContain('Product')
  expect(Object.keys(document.components.schemas)).toEqual(expect.arrayContaining(referred))
})

test('a body that is nested without end is refused', async () => {
  const { admin, url } = await startShop()
  const { _id } = await admin.addProduct()
  const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' }
  const depth = 50_000
  const bodies = [
    `${'{"was":'.repeat(depth)}{}${'}'.repeat(depth)}`,
    `{"title":"Renamed","was":{"title":${'['.repeat(depth)}${']'.repeat(depth)}}}`,
  ]
  for (const body of bodies) {
    const response = await fetch(`${url}/api/v1/products/${_id}`, { method: 'PUT', headers, body })
    expect([response.status, (await response.json()).message]).toEqual([
      400,
      'The body is nested more than 16 levels deep',
    ])
  }
})
