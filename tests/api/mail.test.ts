import { describe, expect, onTestFinished, test } from 'vitest'
import { Client, password } from '../support/client'
import { codeIn, startMailServer } from '../support/mail-server'
import { adminEmail } from '../support/served-shop'
import { eventually, setClock, startShop } from './fixtures'

const email = 'zineb@shop.test'
const minutes = (count: number) => Date.now() + count * 60_000

async function shopWithMail(options?) {
  const mail = await startMailServer()
  onTestFinished(mail.stop)
  const shop = await startShop(options)
  await shop.admin.must('PUT', '/settings', { ...mail.settings, name: 'Dar Atlas' })
  const mailStatus = async () => (await shop.admin.read('/settings')).mail
  return { ...shop, mail, mailStatus, shopper: await shop.visitor.signUp({ email, name: 'Zineb' }) }
}

test('an order is confirmed in the language that it was placed in', async () => {
  const { admin, shopper, mail } = await shopWithMail()
  const product = await admin.addProduct({ price: 1299, colors: ['#24569b'] })
  const subjects = {
    'fr-MA,fr;q=0.9': 'Commande n°\u00a01001 chez Dar Atlas',
    'de, ar': 'الطلب رقم 1002 من Dar Atlas',
  }

  for (const [language, subject] of Object.entries(subjects)) {
    await shopper.checkOut(await shopper.addToCart(product, 2), { 'accept-language': language })
    const letter = await mail.next()
    expect(letter).toMatchObject({
      subject,
      recipients: [email],
      from: { name: 'Dar Atlas', address: 'orders@shop.test' },
    })
    expect(letter.text).toMatch(/2 × Tagine \((Bleu|أزرق)\): 2\u00a0598,00/)
    expect(letter.text).toContain(':\n12 rue des Orangers\n')
    expect(letter.html).toContain('<span dir="auto">12 rue des Orangers</span>')
  }
})

test('names and titles stay text in headers and in HTML', async () => {
  const { admin, shopper, mail } = await shopWithMail()
  await admin.must('PUT', '/settings', { name: 'Dar"\r\nBcc: spy@shop.test' })
  await shopper.must('PUT', '/users/updateMe', { name: '<img src=x> {{shop}}' })
  await shopper.buy(await admin.addProduct({ title: '<b>Tagine</b>' }))

  const letter = await mail.next()
  expect(letter.recipients).toEqual([email])
  expect(letter.headers.map(({ key }) => key)).not.toContain('bcc')
  expect(letter.text).toContain('Hello <img src=x> {{shop}},')
  expect(letter.html).not.toMatch(/<img|<b>/)
})

test('a dead mail server fails no order; the mail waits, and goes when the server is back', async () => {
  const { admin, shopper, mail, mailStatus } = await shopWithMail()
  mail.setRefusing(true)
  await shopper.buy(await admin.addProduct())
  await eventually(mailStatus).toMatchObject({
    waiting: 1,
    lastError: expect.stringContaining('Out of order'),
  })

  mail.setRefusing(false)
  setClock(minutes(1))
  expect((await mail.next()).subject).toBe('Order #1001 at Dar Atlas')
  await eventually(mailStatus).toEqual({ source: 'settings', waiting: 0, lastError: null })
})

test("a test message brings back the mail server's own answer", async () => {
  const login = { user: 'shop@mail.test', password: 'p@ss word' }
  const mail = await startMailServer({ login })
  onTestFinished(mail.stop)
  const { admin } = await startShop()
  await admin.must('PUT', '/settings', { ...mail.settings, mailUser: login.user, mailPassword: 'wrong' })
  expect((await admin.post('/settings/test-mail')).body.message).toContain('Wrong user or password')

  const smtpUrl = new URL(`smtp://shop%40mail.test:p%40ss%20word@127.0.0.1:${mail.port}`)
  const other = await startShop({ services: { smtpUrl } })
  expect((await other.admin.read('/settings')).mail.source).toBe('environment')
  await other.admin.must('POST', '/settings/test-mail')
  expect(await mail.next()).toMatchObject({ recipients: [adminEmail], from: { address: login.user } })
})

test('without a mail server, orders go through and recovery says to contact the shop', async () => {
  const { admin, visitor } = await startShop()
  await (await visitor.signUp({ email })).buy(await admin.addProduct())
  expect((await admin.read('/settings')).mail).toEqual({ source: null, waiting: 0, lastError: null })
  expect((await visitor.post('/auth/forgotPassword', { email })).body.message).toMatch(/Contact the shop/)
})

describe('recovery', () => {
  async function recovering(who = email) {
    // Behind a trusted proxy, a test can speak from any address.
    const shop = await shopWithMail({ trustProxy: ['127.0.0.1'] })
    const from = (address = '192.0.2.1') => ({ 'x-forwarded-for': address })
    async function askForCode() {
      const { body } = await shop.visitor.post('/auth/forgotPassword', { email: who }, from())
      expect(body.status).toBe('success')
      return codeIn(await shop.mail.next())
    }
    return {
      ...shop,
      askForCode,
      verify: (body, address?) => shop.visitor.post('/auth/verifyResetCode', body, from(address)),
      reset: (body, address?) =>
        shop.visitor.put(
          '/auth/resetPassword',
          { email: who, newPassword: 'new secret', ...body },
          from(address),
        ),
    }
  }
  const notVerified = { status: 400, body: { status: 'fail', message: 'Reset code not verified' } }
  const invalid = { status: 404, body: { status: 'fail', message: 'Reset code invalid or expired' } }

  test("an existing client's three calls work once, from one address, and end the old sessions", async () => {
    const { visitor, shopper, url, askForCode, verify, reset } = await recovering()
    expect(await visitor.post('/auth/forgotPassword', { email: 'nobody@shop.test' })).toMatchObject({
      status: 404,
      body: { status: 'fail' },
    })
    const resetCode = await askForCode()
    expect(await reset({})).toMatchObject(notVerified)
    expect(await verify({ resetCode }, '192.0.2.66')).toMatchObject(invalid)
    expect((await verify({ resetCode })).body.status).toBe('success')
    expect(await verify({ resetCode })).toMatchObject(invalid)
    expect(await reset({}, '192.0.2.66')).toMatchObject(notVerified)

    const { token } = (await reset({})).body
    expect((await new Client(url, token).read('/users/getMe')).email).toBe(email)
    expect(await reset({ newPassword: 'once more' })).toMatchObject(notVerified)
    expect((await shopper.get('/users/getMe')).status).toBe(401)
    expect((await visitor.post('/auth/login', { email, password })).status).toBe(401)
    await visitor.signIn(email, 'new secret')
  })

  test('staff need the ticket, which works from any address', async () => {
    const { askForCode, verify, reset } = await recovering(adminEmail)
    const { ticket } = (await verify({ resetCode: await askForCode(), email: adminEmail })).body
    expect(await reset({})).toMatchObject(notVerified)
    expect(await reset({ ticket: 'a guess' })).toMatchObject(notVerified)
    expect(await reset({ ticket, email })).toMatchObject(notVerified)
    expect((await reset({ ticket }, '192.0.2.3')).status).toBe(200)
  })

  test("a neighbour on the same address cannot finish a recovery begun in the shop's own pages", async () => {
    const { askForCode, verify, reset } = await recovering()
    const { ticket } = (await verify({ resetCode: await askForCode(), email })).body
    expect(await reset({ newPassword: "the neighbour's" })).toMatchObject(notVerified)
    expect((await reset({ ticket })).status).toBe(200)
  })

  test('a code lasts 10 minutes and a right one 5 more', async () => {
    const { askForCode, verify, reset } = await recovering()
    const stale = await askForCode()
    setClock(minutes(10.1))
    expect(await verify({ resetCode: stale })).toMatchObject(invalid)

    const { ticket } = (await verify({ resetCode: await askForCode() })).body
    setClock(minutes(5.1))
    expect(await reset({ ticket })).toMatchObject(notVerified)
  })

  test('a code takes five guesses, and whoever asks gets five codes a day', async () => {
    const { visitor, askForCode, verify } = await recovering()
    const resetCode = await askForCode()
    const guesses = [1, 2, 3, 4, 5].map((step) => {
      const wrong = String((Number(resetCode) + step) % 1e6).padStart(6, '0')
      return verify({ resetCode: wrong, email })
    })
    await Promise.all(guesses)
    expect(await verify({ resetCode, email })).toMatchObject(invalid)

    const from = { 'x-forwarded-for': '192.0.2.1' }
    const ask = async () => (await visitor.post('/auth/forgotPassword', { email }, from)).status
    expect([await ask(), await ask(), await ask(), await ask(), await ask()]).toEqual([
      200, 200, 200, 200, 429,
    ])
    setClock(minutes(24 * 60 + 1))
    expect(await ask()).toBe(200)
  })
})
