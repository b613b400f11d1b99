import { expect, test } from 'vitest'
import { Client, password, sessionCookieIn } from '../support/client'
import { adminEmail } from '../support/served-shop'
import { storedText } from '../support/test-database'
import { firstError, setClock, startEmptyShop, startShop } from './fixtures'

const account = {
  name: 'Zineb',
  email: 'zineb@shop.test',
  phone: '0612345678',
  password,
  passwordConfirm: password,
}

test('the first admin is made once, with the set-up token', async () => {
  const { visitor, setupToken } = await startEmptyShop()
  const setUp = (token) => visitor.post('/setup', { token, shopName: 'Dar Atlas', ...account })

  expect((await visitor.must('GET', '/meta')).shop.needsSetup).toBe(true)
  expect((await setUp('a guess')).status).toBe(403)
  expect((await setUp(setupToken)).body.data.role).toBe('admin')
  expect((await setUp(setupToken)).body.code).toBe('already-set-up')
  expect(await visitor.must('GET', '/meta')).toMatchObject({
    product: 'hanout',
    shop: { name: 'Dar Atlas', needsSetup: false },
  })
})

test('signing up gives a shopper, whatever role is asked for', async () => {
  const { visitor } = await startShop()
  const signUp = (fields) => visitor.post('/auth/signup', { ...account, ...fields })

  const { status, body } = await signUp({ role: 'admin', phone: '+212 6 12 34 56 78' })
  expect(status).toBe(201)
  expect(body.data).toMatchObject({ name: 'Zineb', username: 'Zineb', phone: '0612345678', role: 'user' })
  expect(firstError(await signUp({ email: 'ZINEB@shop.test' }))).toEqual([
    400,
    'email',
    'E-mail already used',
  ])
  expect(firstError(await signUp({ phone: '0112345678' }))[2]).toBe('accept only morrocan phone numbers')
  expect(firstError(await signUp({ passwordConfirm: 'other' }))[1]).toBe('passwordConfirm')

  const empty = await signUp({ name: '', phone: '', email: '', password: 'tiny' })
  expect(empty.body.errors.map(({ path }) => path).slice(0, 4)).toEqual([
    'name',
    'phone',
    'email',
    'password',
  ])
  expect(JSON.stringify(empty.body)).not.toContain('tiny')
})

test('a wrong password and an unknown e-mail get the same answer', async () => {
  const { visitor } = await startShop()
  const wrong = await visitor.post('/auth/login', { email: adminEmail, password: 'not this one' })
  expect(wrong).toMatchObject({ status: 401, body: { message: 'incorrect email & password' } })
  expect((await visitor.post('/auth/login', { email: 'nobody@shop.test', password })).body).toEqual(
    wrong.body,
  )
  expect((await visitor.signIn(adminEmail.toUpperCase())).user.role).toBe('admin')
})

test('a session ends at sign-out or after 90 days, and its token is not on disk', async () => {
  const { admin, visitor, dataDir } = await startShop()
  const second = await visitor.signIn(adminEmail)
  const stored = storedText(dataDir)
  expect(stored).toContain(adminEmail)
  expect(stored).not.toContain(admin.token)
  expect(stored).not.toContain(password)

  await admin.must('POST', '/auth/logout')
  expect((await admin.get('/users/getMe')).status).toBe(401)
  expect((await second.get('/users/getMe')).status).toBe(200)
  setClock(Date.now() + 91 * 24 * 60 * 60_000)
  expect((await second.get('/users/getMe')).status).toBe(401)
})

test('a password change ends the other sessions, and needs the old one after ten minutes', async () => {
  const { visitor, url } = await startShop()
  const shopper = await visitor.signUp(account)
  const elsewhere = await visitor.signIn(account.email)
  const change = (client, next, fields = {}) =>
    client.put('/users/changeMyPassword', { password: next, passwordConfirm: next, ...fields })

  const renewed = new Client(url, (await change(shopper, 'second secret')).body.token)
  expect((await elsewhere.get('/users/getMe')).status).toBe(401)

  setClock(Date.now() + 11 * 60_000)
  expect((await change(renewed, 'third secret')).status).toBe(401)
  expect(firstError(await change(renewed, 'third secret', { currentPassword: password }))[1]).toBe(
    'currentPassword',
  )
  expect((await change(renewed, 'third secret', { currentPassword: 'second secret' })).status).toBe(200)
  await visitor.signIn(account.email, 'third secret')
})

test("a profile keeps its own e-mail, but cannot take another's or a role", async () => {
  const { visitor } = await startShop()
  const shopper = await visitor.signUp(account)
  const edit = (fields) => shopper.put('/users/updateMe', fields)
  expect(firstError(await edit({ email: adminEmail }))[2]).toBe('E-mail already used')
  const { body } = await edit({ email: account.email, name: 'Zineb A.', role: 'admin' })
  expect(body.data).toMatchObject({ name: 'Zineb A.', email: account.email, role: 'user' })
})

test("a browser's session is a cookie that scripts cannot read and other sites cannot use", async () => {
  const { visitor, url } = await startShop()
  const signIn = (origin) =>
    visitor.post('/auth/login', { email: adminEmail, password }, { 'hanout-session': 'cookie', origin })

  const answer = await signIn(url)
  expect(answer.body).not.toHaveProperty('token')
  expect(sessionCookieIn(answer)).toMatch(/HttpOnly; SameSite=Strict$/)
  expect(sessionCookieIn(await signIn(url.replace('http:', 'https:')))).toContain('Secure')

  const cookie = sessionCookieIn(answer).split(';')[0]
  const write = async (from) => (await visitor.post('/brand', { name: 'Atlas' }, { cookie, ...from })).status
  expect([
    await write({ origin: 'http://other.test' }),
    await write({ origin: 'null' }),
    await write({}),
  ]).toEqual([403, 403, 403])
  expect(await write({ origin: url })).toBe(201)
})

test('only the listed origins may call from their pages', async () => {
  const { visitor } = await startShop({ allowedOrigins: ['https://shop.test'] })
  const allowed = async (origin) =>
    (await visitor.get('/products', { origin })).headers.get('access-control-allow-origin')
  expect([await allowed('https://shop.test'), await allowed('https://other.test')]).toEqual([
    'https://shop.test',
    null,
  ])
})

test('staff change their e-mail only just after signing in, and shoppers at any time', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const edit = (client, email) => client.put('/users/updateMe', { name: 'Renamed', email })
  setClock(Date.now() + 11 * 60_000)

  expect(firstError(await edit(admin, 'other@shop.test'))).toEqual([
    400,
    'email',
    'Log in again to change your e-mail',
  ])
  expect((await edit(admin, admin.user.email)).body.data.name).toBe('Renamed')
  expect((await edit(shopper, 'moved@shop.test')).body.data.email).toBe('moved@shop.test')
  const justIn = await visitor.signIn(admin.user.email)
  expect((await edit(justIn, 'other@shop.test')).body.data.email).toBe('other@shop.test')
})

test('a shopper saves and removes addresses, which come with their account and its favourites', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const home = {
    alias: 'Home',
    details: '12 rue Oued Fès',
    phone: '0612345678',
    city: 'Rabat',
    postalCode: '',
  }
  const save = (changes = {}) => shopper.post('/addresses', { ...home, ...changes })

  const first = await save({ phone: '+212 6 12 34 56 78', postalCode: undefined })
  expect(first).toMatchObject({ status: 200, body: { status: 'success', data: [home] } })
  expect((await save()).body.data).toEqual(first.body.data)
  expect(firstError(await save({ details: ' ' }))).toEqual([400, 'details', 'Address is required'])

  const [kept, drafted] = [await admin.addProduct(), await admin.addProduct({ title: 'Teapot' })]
  for (const { _id } of [kept, drafted]) await shopper.must('POST', '/wishlist', { productId: _id })
  await admin.must('PUT', `/products/${drafted._id}`, { status: 'draft' })
  expect(await shopper.read('/users/getMe')).toMatchObject({ wishlist: [kept._id], addresses: [home] })

  for (let count = 2; count <= 20; count += 1) await save({ alias: `Place ${count}` })
  expect((await save({ alias: 'One more' })).body.message).toBe('An account keeps at most 20 addresses')
  const remove = () => shopper.send('DELETE', `/addresses/${first.body.data[0]._id}`)
  expect([(await remove()).status, (await remove()).status]).toEqual([200, 404])
  expect((await shopper.get('/addresses')).body.results).toBe(19)
})

test('an admin reads, edits and deletes any account by its id, within the rules for staff and erasure', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const colleague = await admin.create('/users', {
    name: 'Mina',
    email: 'mina@shop.test',
    password,
    role: 'photo',
  })
  const [hers, theirs, own] = [shopper.user, colleague, admin.user].map(({ _id }) => `/users/${_id}`)

  await admin.must('PUT', hers, { name: 'Nadia B', email: shopper.user.email, role: 'user' })
  expect(await admin.read(hers)).toMatchObject({ name: 'Nadia B', wishlist: [], addresses: [] })
  expect(firstError(await admin.put(hers, { email: colleague.email }))[2]).toBe('E-mail already used')
  expect(firstError(await admin.put(hers, { role: 'admin' })).slice(0, 2)).toEqual([400, 'role'])
  expect(firstError(await admin.put(theirs, { role: 'user' })).slice(0, 2)).toEqual([400, 'role'])
  expect((await admin.put(own, { role: 'manager' })).body.code).toBe('last-admin')
  await admin.must('PUT', theirs, { name: 'Mina B', role: 'manager' })

  expect((await admin.send('DELETE', own)).body.code).toBe('last-admin')
  await admin.must('DELETE', theirs)
  expect(await admin.read(theirs)).toMatchObject({ name: 'Mina B', role: 'manager', active: false })

  const order = await shopper.buy(await admin.addProduct())
  expect((await admin.send('DELETE', hers)).body.code).toBe('orders-open')
  await admin.must('PUT', `/orders/${order._id}/deliver`)
  expect((await admin.send('DELETE', hers)).status).toBe(200)
  expect([(await admin.get(hers)).status, (await shopper.get('/users/getMe')).status]).toEqual([404, 401])
})
