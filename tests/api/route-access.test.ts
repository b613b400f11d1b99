import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { expect, onTestFinished, test } from 'vitest'
import { address } from '../support/client'
import { ask, textOf } from '../support/whole-answer'
import { marks, startBusyShop } from './busy-shop'
import { startShop, unknownId } from './fixtures'
import { type Caller, callers, openRoutes, routeAccess } from './route-access'

const isOwned = (route: string) =>
  routeAccess[route].includes('owner') && !routeAccess[route].includes('stranger')

/** Every route of the next server that starts, as Fastify itself learns of it. */
function watchRoutes(): string[] {
  const routes = []
  const watch = ({ fastify }) => {
    unsubscribe('fastify.initialization', watch)
    fastify.addHook('onRoute', ({ method, url }) => {
      for (const one of [method].flat()) if (one !== 'HEAD') routes.push(`${one} ${url}`)
    })
  }
  subscribe('fastify.initialization', watch)
  onTestFinished(() => void unsubscribe('fastify.initialization', watch))
  return routes
}

test('the table has every route that the server has, and no other', async () => {
  const served = watchRoutes()
  const { visitor } = await startShop({
    webRoot: `${process.cwd()}/out/renderer`,
    allowedOrigins: ['https://shop.test'],
  })
  const { paths } = await visitor.must('GET', '/openapi.json')
  const described = Object.entries(paths).flatMap(([path, calls]) =>
    Object.keys(calls).map((method) => `${method.toUpperCase()} ${path}`),
  )
  expect(Object.keys(routeAccess).sort(), 'tests/api/route-access.ts').toEqual(described.sort())

  const asDescribed = (route: string) => route.replace(' /api/v1', ' ').replace(/:(\w+)/g, '{$1}')
  const others = served.filter(
    (route) => !route.includes(' /api/v1') || !described.includes(asDescribed(route)),
  )
  expect(Object.keys(openRoutes).sort(), 'tests/api/route-access.ts').toEqual(others.sort())
})

/** Who has to come across each mark on the walk. Nobody else may. */
const seenBy: Record<keyof typeof marks, Caller[]> = {
  cost: ['manager', 'admin'],
  courierFee: ['manager', 'admin'],
  unusedCoupon: ['manager', 'admin'],
  hiddenReview: ['manager', 'admin'],
  draft: ['photo', 'warehouse', 'manager', 'admin'],
  customerPhone: ['owner', 'warehouse', 'manager', 'admin'],
  customerEmail: ['owner', 'warehouse', 'manager', 'admin'],
  customerStreet: ['owner', 'warehouse', 'manager', 'admin'],
  orderNote: ['warehouse', 'manager', 'admin'],
  colleagueEmail: ['admin'],
  mailUser: ['admin'],
}

/** Ways of asking a list for more than it shows by itself. */
const pryingReads = [
  '/products?status=draft',
  '/products?keyword=unannounced',
  '/products?fields=cost,title',
  '/products/export?columns=cost',
  '/products/export?format=json&status=draft',
  '/products/export?format=xlsx',
  '/review?isHidden=true',
  '/review/export?isHidden=true',
  `/orders?phone=${marks.customerPhone}`,
  `/orders?keyword=${marks.customerPhone}`,
  '/orders/export?format=json',
  '/activity?limit=500',
  '/activity?entity[in][]=coupon&entity[in][]=order&entity[in][]=staff&entity[in][]=shop&limit=500',
  `/activity?keyword=${marks.unusedCoupon}`,
]

test('every route lets in just those whom the table names, and tells them only what is theirs to know', async () => {
  const { people, pathFor, openPathFor, product, coupon, order } = await startBusyShop()
  const last = await people.admin.put(`/products/${product._id}`, { title: 'The last change' })
  const faults = []
  const seen = Object.fromEntries(Object.keys(marks).map((mark) => [mark, new Set()]))

  async function call(caller: Caller, method: string, path: string, json?: object) {
    const response = await ask(people[caller], method, path, { json, headers: { 'last-event-id': '0' } })
    // A time can look like an amount.
    const text = (await textOf(response, last.activity)).replace(/\d\d:\d\d:[\d.]+Z/g, '')
    for (const [mark, words] of Object.entries(marks)) {
      if (!text.includes(words)) continue
      seen[mark].add(caller)
      if (!seenBy[mark].includes(caller)) faults.push(`${method} ${path} shows ${caller} the ${mark}`)
    }
    return { status: response.status, text }
  }

  for (const [route, allowed] of Object.entries(routeAccess)) {
    const [method] = route.split(' ')
    for (const caller of callers) {
      const isShopper = caller === 'owner' || caller === 'stranger'
      if (isShopper && isOwned(route)) continue
      const path = `/api/v1${pathFor(route, caller)}`
      const check = (verb: string, status: number, expected: number[]) =>
        expected.includes(status) || faults.push(`${verb} ${path} answered ${caller} with ${status}`)

      // A list is no body. A write that gets as far as saying so has let its caller in, and has changed nothing.
      const { status } = await call(caller, method, path, method === 'GET' ? undefined : [])
      if (!allowed.includes(caller)) {
        const refusal = [caller === 'visitor' ? 401 : 403]
        check(method, status, refusal)
        if (method === 'GET') check('HEAD', (await call(caller, 'HEAD', path)).status, refusal)
      } else if (method !== 'GET') {
        check(method, status, [400])
      } else {
        check(method, status, path.includes(unknownId) ? [400, 404] : [200])
      }
    }
  }

  const histories = [product, coupon, order].map(({ _id }) => `/activity?record=${_id}`)
  for (const path of [...pryingReads, ...histories]) {
    for (const caller of callers) {
      const { status } = await call(caller, 'GET', `/api/v1${path}`)
      if (caller === 'admin' && status !== 200) faults.push(`GET ${path} answered admin with ${status}`)
    }
  }

  for (const [route, status] of Object.entries(openRoutes)) {
    const answers = []
    for (const caller of callers) answers.push(await call(caller, route.split(' ')[0], openPathFor(route)))
    if (answers.some((answer) => answer.status !== status || answer.text !== answers[0].text)) {
      faults.push(
        `${route} did not answer everyone alike with ${status}: ${answers.map((one) => one.status).join()}`,
      )
    }
  }

  expect(faults).toEqual([])
  // Or the walk would have proved nothing about that mark.
  for (const mark of Object.keys(marks)) expect(seen[mark], mark).toEqual(new Set(seenBy[mark]))
}, 180_000)

test("a shopper's cart, order and review are closed to another shopper", async () => {
  const { people, product, order, review } = await startBusyShop()
  const { owner, stranger, admin } = people
  const cart = () => owner.read('/cart')
  const cartLine = async () => (await cart()).cartItems[0]
  const checkout = { shippingAddress: address }
  const attempts = {
    'GET /orders/{id}': [() => order],
    'PUT /review/{id}': [() => review, { title: 'Rewritten' }],
    'DELETE /review/{id}': [() => review],
    'DELETE /addresses/{id}': [async () => (await owner.create('/addresses', address))[0]],
    'PUT /cart/{id}': [cartLine, { quantity: 2 }],
    'DELETE /cart/{id}': [cartLine],
    'GET /orders/checkout-session/{id}': [() => owner.addToCart(product)],
    'POST /orders/checkout-session/{id}': [cart, checkout],
    'POST /orders/{id}': [cart, checkout],
  }
  expect(Object.keys(attempts).sort()).toEqual(Object.keys(routeAccess).filter(isOwned).sort())

  const belongings = () =>
    Promise.all([cart(), owner.read('/addresses'), admin.read('/orders'), admin.read('/review')])
  for (const [route, [find, body]] of Object.entries(attempts)) {
    const { _id } = await find()
    const [method, path] = route.replace('{id}', _id).split(' ')
    const before = await belongings()
    expect((await stranger.send(method, path, body)).status, route).toBeOneOf([403, 404])
    expect(await belongings(), route).toEqual(before)
    expect((await owner.send(method, path, body)).status, route).toBeOneOf([200, 201])
  }

  expect(await stranger.read(`/orders?user=${owner.user._id}`)).toEqual([])
  for (const filter of ['isCashOwed=true', 'figure=callDue', `courier=${unknownId}`]) {
    expect([
      (await owner.get(`/orders?${filter}`)).status,
      (await admin.get(`/orders?${filter}`)).status,
    ]).toEqual([400, 200])
  }
  // Neither is a way to read costs off the order of the rows.
  for (const query of ['sort=cost', 'sort=costCentimes', 'cost[gte]=50', 'costCentimes[gte]=50']) {
    expect((await people.warehouse.get(`/products?${query}`)).status, query).toBe(400)
  }
})
