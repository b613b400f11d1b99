import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { resetStaffPassword } from '@server/accounts/staff'
import { rateRules } from '@server/rate-limits/rules'
import { serveShop } from '@server/serve'
import { openShop } from '@server/shop'
import { limits } from '@shared/limits'
import { formatWait } from '@shared/wait'
import { ShopConnection } from '../../src/main/proxy/shop-connection'
import { Client, password } from '../support/client'
import { codeIn, startMailServer } from '../support/mail-server'
import { adminEmail } from '../support/served-shop'
import { placeOf } from '../support/test-database'
import { setClock, startShop } from './fixtures'

// Behind a trusted proxy, a test can speak from any address.
const behindProxy = { trustProxy: ['127.0.0.1'] }
const from = (address: string, device?: string) => ({
  'x-forwarded-for': address,
  ...(device && { 'hanout-device': device }),
})
const minutes = (count: number) => Date.now() + count * 60_000

const logIn = (client, secret: string, headers = {}, email = adminEmail) =>
  client.post('/auth/login', { email, password: secret }, headers)

/** Sends them all at once, and counts the answers by status. */
async function burst(count: number, send: (index: number) => Promise<{ status: number }>) {
  const answers = await Promise.all(Array.from({ length: count }, (_, index) => send(index)))
  const tally = {}
  for (const { status } of answers) tally[status] = (tally[status] ?? 0) + 1
  return tally
}

describe('sign-in', () => {
  test('of guesses sent at once ten are judged, and the wait is told and is true', async () => {
    const { visitor, admin, shop, url } = await startShop()
    setClock(Date.now())
    expect(await burst(40, () => logIn(visitor, 'a guess'))).toEqual({ 401: 10, 429: 30 })

    setClock(minutes(5))
    const writes = vi.spyOn(shop.database, 'write')
    const refused = await logIn(visitor, password)
    expect(refused).toMatchObject({ status: 429, body: { code: 'too-many', details: { seconds: 600 } } })
    expect(refused.headers.get('retry-after')).toBe('600')
    expect((await logIn(visitor, 'a guess')).body).toEqual(refused.body)
    const kiosk = new ShopConnection(async () => url, undefined)
    expect(await kiosk.checkStaff(adminEmail, password)).toEqual({ waitSeconds: 600 })
    expect(writes).not.toHaveBeenCalled()
    expect((await admin.get('/orders')).status).toBe(200)

    setClock(Date.now() + 599_000)
    expect((await logIn(visitor, password)).status).toBe(429)
    setClock(Date.now() + 1000)
    expect((await logIn(visitor, password)).status).toBe(200)
  })

  test('an e-mail without an account is limited alike, and is not stored', async () => {
    const { visitor, shop } = await startShop()
    const guess = (index) =>
      logIn(visitor, 'a guess', {}, index % 2 ? 'nobody@shop.test' : ' NOBODY@shop.test')
    expect(await burst(12, guess)).toEqual({ 401: 10, 429: 2 })
    const stored = await shop.database.read.selectFrom('attempts').selectAll().execute()
    expect(JSON.stringify(stored)).not.toMatch(/nobody|127\.0/)
  })

  test("a shop's servers share one count, which a new password ends", async () => {
    const { visitor, dataDir } = await startShop()
    const shop = await openShop(placeOf(dataDir))
    const second = await serveShop(shop, { port: 0, host: '127.0.0.1', log: console })
    try {
      const doors = [visitor, new Client(second.url)]
      expect(await burst(16, (index) => logIn(doors[index % 2], 'a guess'))).toEqual({ 401: 10, 429: 6 })
      await resetStaffPassword(shop, adminEmail, 'a new secret')
      expect((await logIn(visitor, 'a new secret')).status).toBe(200)
    } finally {
      await second.close()
      await shop.close()
    }
  })

  test('a forwarded address is believed only from a trusted proxy, and only its own entry', async () => {
    const direct = await startShop()
    const claiming = (index) => logIn(direct.visitor, 'a guess', from(`192.0.2.${index}`, `device ${index}`))
    expect(await burst(12, claiming)).toEqual({ 401: 10, 429: 2 })

    const { visitor } = await startShop(behindProxy)
    const roaming = (index) => logIn(visitor, 'a guess', from(`192.0.2.${index}, 2001:db8:0:${index}::1`))
    expect(await burst(12, roaming)).toEqual({ 401: 10, 429: 2 })
    expect((await logIn(visitor, password, from('2001:db8:1::1'))).status).toBe(200)
  })

  test('strangers at many addresses are stopped, and the owner still gets in', async () => {
    const { visitor } = await startShop(behindProxy)
    const browser = { 'hanout-session': 'cookie' }
    await logIn(visitor, password, from('198.51.100.1', 'the laptop'))
    const { headers } = await logIn(visitor, password, { ...browser, ...from('198.51.100.2') })
    const cookie = /hanout_device=[^;]+/.exec(headers.get('set-cookie'))[0]

    const stranger = (index) => logIn(visitor, 'a guess', from(`192.0.2.${index}`))
    expect(await burst(55, stranger)).toEqual({ 401: 50, 429: 5 })
    const neighbour = () => logIn(visitor, 'a guess', from('198.51.100.1'))
    expect(await burst(11, neighbour)).toEqual({ 401: 10, 429: 1 })

    const statusFrom = async (source) => (await logIn(visitor, password, source)).status
    expect(await statusFrom(from('203.0.113.1', 'a new device'))).toBe(429)
    expect(await statusFrom(from('198.51.100.2'))).toBe(200)
    expect(await statusFrom(from('198.51.100.1', 'the laptop'))).toBe(200)
    expect(await statusFrom({ ...browser, cookie, ...from('203.0.113.2') })).toBe(200)
  })

  test('the devices of whoever knew the old password are strangers to the new one', async () => {
    const { visitor, shop } = await startShop()
    const device = (index) => ({ 'hanout-device': `device ${index % 2}` })
    expect(await burst(2, (index) => logIn(visitor, password, device(index)))).toEqual({ 200: 2 })
    await resetStaffPassword(shop, adminEmail, 'a new secret')
    expect(await burst(12, (index) => logIn(visitor, 'a guess', device(index)))).toEqual({ 401: 10, 429: 2 })
  })

  test('an office behind one address signs in freely, even beside someone who tries many accounts', async () => {
    const { visitor, admin } = await startShop()
    const packer = (await admin.addStaff('warehouse')).user.email
    for (let shift = 0; shift < 2; shift++) {
      expect(await burst(6, () => logIn(visitor, 'a slip', {}, packer))).toEqual({ 401: 6 })
      await visitor.signIn(packer)
    }

    const spraying = (index) => logIn(visitor, 'a guess', {}, `${index}@shop.test`)
    expect(await burst(105, spraying)).toEqual({ 401: 100, 429: 5 })
    expect(await burst(30, () => logIn(visitor, password, {}, packer))).toEqual({ 200: 30 })
  })

  test('a clock that is set back does not stretch the wait, and the limits can be turned off', async () => {
    const { visitor } = await startShop()
    expect(await burst(11, () => logIn(visitor, 'a guess'))).toEqual({ 401: 10, 429: 1 })
    onTestFinished(() => void vi.unstubAllEnvs())
    vi.stubEnv('HANOUT_RATE_LIMIT', 'off')
    expect((await logIn(visitor, 'a guess')).status).toBe(401)
    vi.unstubAllEnvs()
    expect((await logIn(visitor, 'a guess')).status).toBe(429)
    setClock(minutes(-24 * 60))
    expect((await logIn(visitor, password)).status).toBe(200)
  })
})

test('guesses at the current password stop that session alone', async () => {
  const { admin, visitor } = await startShop()
  const change = (client, currentPassword) =>
    client.put('/users/changeMyPassword', {
      password: 'next one',
      passwordConfirm: 'next one',
      currentPassword,
    })
  expect(await burst(12, () => change(admin, 'a guess'))).toEqual({ 400: 10, 429: 2 })
  expect((await change(admin, password)).status).toBe(429)
  expect((await change(await visitor.signIn(adminEmail), password)).status).toBe(200)
})

test('erasing an account is no second place to guess its password', async () => {
  const shopper = await (await startShop()).visitor.signUp()
  const change = { password: 'next one', passwordConfirm: 'next one', currentPassword: 'a guess' }
  expect(await burst(6, () => shopper.put('/users/changeMyPassword', change))).toEqual({ 400: 6 })
  expect(await burst(6, () => shopper.post('/users/eraseMe', { password: 'a guess' }))).toEqual({
    400: 4,
    429: 2,
  })
})

test('an address makes only so many accounts, and a taken e-mail counts', async () => {
  const { visitor } = await startShop(behindProxy)
  const signUp = (email, address = '192.0.2.1') => {
    const account = { name: 'Zineb', phone: '0612345678', email, password, passwordConfirm: password }
    return visitor.post('/auth/signup', account, from(address))
  }
  expect(await burst(5, () => signUp(adminEmail))).toEqual({ 400: 5 })
  expect(await burst(100, (index) => signUp(`${index}@shop.test`))).toEqual({ 201: 95, 429: 5 })
  expect((await signUp('next@shop.test', '192.0.2.2')).status).toBe(201)
})

test('changing an e-mail is no way to try addresses without limit', async () => {
  const { visitor } = await startShop()
  const shopper = await visitor.signUp()
  const editMe = (fields) => shopper.put('/users/updateMe', fields)
  expect(await burst(105, () => editMe({ email: adminEmail }))).toEqual({ 400: 99, 429: 6 })
  expect((await editMe({ email: 'free@shop.test' })).status).toBe(429)
  expect((await editMe({ name: 'Zineb', email: shopper.user.email })).status).toBe(200)
})

test('a shopper has only so many cash orders waiting to be confirmed', async () => {
  const { visitor, admin } = await startShop()
  const product = await admin.addProduct({ quantity: 500 })
  const shopper = await visitor.signUp()
  const first = await shopper.buy(product)
  for (let count = 1; count < limits.unconfirmedOrdersMax; count++) await shopper.buy(product)

  const cart = await shopper.addToCart(product)
  expect(await shopper.checkOut(cart)).toMatchObject({ status: 409, body: { code: 'too-many-orders' } })
  await (await visitor.signUp()).buy(product)
  await admin.must('PUT', `/orders/${first._id}/status`, { status: 'confirmed' })
  expect((await shopper.checkOut(cart)).status).toBe(201)
})

describe('recovery', () => {
  async function recovering() {
    const mail = await startMailServer()
    onTestFinished(mail.stop)
    const shop = await startShop(behindProxy)
    await shop.admin.must('PUT', '/settings', mail.settings)
    const { visitor } = shop
    return {
      ...shop,
      mail,
      ask: (source, email = adminEmail) => visitor.post('/auth/forgotPassword', { email }, source),
      verify: (source, resetCode, email = adminEmail) =>
        visitor.post('/auth/verifyResetCode', { email, resetCode }, source),
      reset: (source, ticket) =>
        visitor.put(
          '/auth/resetPassword',
          { email: adminEmail, ticket, newPassword: 'a new secret' },
          source,
        ),
    }
  }

  test("a stranger can neither try nor void the owner's code, even from the same address", async () => {
    const { mail, ask, verify, reset } = await recovering()
    const [owner, stranger] = [from('192.0.2.1', 'the phone'), from('192.0.2.1')]
    await ask(owner)
    const code = codeIn(await mail.next())
    await ask(stranger)
    expect(await burst(6, () => verify(stranger, code))).toEqual({ 404: 6 })

    const moved = from('198.51.100.1', 'the phone')
    const { ticket } = (await verify(moved, code)).body
    await ask(stranger)
    expect((await reset(moved, ticket)).status).toBe(200)
  })

  test("when strangers have used up the day's codes, the owner recovers with a long one", async () => {
    const { visitor, shop, mail, ask, verify, reset } = await recovering()
    expect(await burst(7, () => ask(from('192.0.2.1')))).toEqual({ 200: 5, 429: 2 })
    for (let sent = 0; sent < 5; sent++) codeIn(await mail.next())
    expect(await burst(20, (index) => ask(from(`203.0.113.${index}`)))).toEqual({ 200: 20 })
    const owner = from('198.51.100.1')
    expect((await ask(owner)).status).toBe(200)
    const [code] = /^\d{12}$/m.exec((await mail.next()).text)

    expect(await burst(20, () => verify(from('192.0.2.1'), '0'.repeat(12)))).toEqual({ 404: 15, 429: 5 })
    const { ticket } = (await verify(owner, code)).body
    expect((await reset(owner, ticket)).status).toBe(200)
    expect((await logIn(visitor, 'a new secret', owner)).status).toBe(200)
    expect(await shop.database.read.selectFrom('recoveries').select('seq').execute()).toHaveLength(6)
  })

  test('an address cannot search for accounts, codes or tickets', async () => {
    const { ask, verify, reset } = await recovering()
    const stranger = from('192.0.2.1')
    expect(await burst(32, (index) => ask(stranger, `${index}@shop.test`))).toEqual({ 404: 30, 429: 2 })
    expect(await burst(17, () => reset(stranger, 'a guess'))).toEqual({ 400: 15, 429: 2 })
    const guess = (index) => verify(stranger, '123456', `${index}@shop.test`)
    expect(await burst(40, guess)).toEqual({ 404: 35, 429: 5 })
  })
})

test('wrong coupon codes are limited by account and by address, and real ones are not counted', async () => {
  const { admin, visitor } = await startShop(behindProxy)
  const product = await admin.addProduct()
  await admin.create('/coupon', { name: 'AID10', discount: 10, expire: '2099-01-01' })
  await admin.create('/coupon', { name: 'LARGE', discount: 10, expire: '2099-01-01', minTotal: 5000 })
  async function newShopper() {
    const shopper = await visitor.signUp()
    await shopper.addToCart(product)
    return (coupon, address = '192.0.2.1') => shopper.put('/cart/applyCoupon', { coupon }, from(address))
  }

  const first = await newShopper()
  expect(await burst(24, (index) => first(index % 2 ? 'aid10' : 'LARGE'))).toEqual({ 200: 12, 404: 12 })
  expect(await burst(30, (index) => first(`GUESS${index}`))).toEqual({ 404: 10, 429: 20 })
  expect((await first('AID10', '198.51.100.1')).status).toBe(429)

  const { couponByAccount, couponByAddress } = rateRules
  for (let spent = couponByAccount.max; spent < couponByAddress.max; spent += couponByAccount.max) {
    const apply = await newShopper()
    expect(await burst(10, (index) => apply(`GUESS${index}`))).toEqual({ 404: 10 })
  }
  const last = await newShopper()
  expect((await last('AID10')).status).toBe(429)
  expect((await last('AID10', '198.51.100.1')).status).toBe(200)
})

test('a wait is rounded up, in each language', () => {
  expect([1, 61, 900, 86_399].map((seconds) => formatWait(seconds, 'en'))).toEqual([
    'in 1 minute',
    'in 2 minutes',
    'in 15 minutes',
    'in 24 hours',
  ])
  expect([formatWait(900, 'fr'), formatWait(900, 'ar')]).toEqual(['dans 15 minutes', 'بعد 15 دقيقة'])
})
