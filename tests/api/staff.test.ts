import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import { expect, onTestFinished, test, vi } from 'vitest'
import { reinstateAdmin } from '@server/accounts/staff'
import { importProducts } from '@server/import/import-products'
import { serveShop } from '@server/serve'
import { openShop } from '@server/shop'
import { limits } from '@shared/limits'
import { Client, password } from '../support/client'
import { codeIn, startMailServer } from '../support/mail-server'
import { adminEmail, hanout } from '../support/served-shop'
import { ask } from '../support/whole-answer'
import { placeOf } from '../support/test-database'
import { eventually, firstError, setClock, startShop } from './fixtures'

const pathOf = ({ user }) => `/staff/${user._id}`
const isSignedIn = async (client) => (await client.get('/users/getMe')).status === 200
const activeAdmins = async ({ database }) =>
  database.read
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('isActive', '=', 1)
    .execute()

async function signInFrom(visitor, email: string, userAgent: string) {
  const { body } = await visitor.post('/auth/login', { email, password }, { 'user-agent': userAgent })
  return new Client(visitor.url, body.token, body.data)
}

test('a new role holds from the next request, has a history, and can be undone', async () => {
  const { admin, visitor } = await startShop()
  const [member, shopper] = [await admin.addStaff('manager'), await visitor.signUp()]
  expect((await admin.read('/staff?sort=name')).map(({ name }) => name)).toEqual(['Owner', 'The manager'])

  const { activity } = await admin.put(pathOf(member), { role: 'photo', was: { role: 'manager' } })
  expect((await member.get('/coupon')).status).toBe(403)
  expect(await admin.read(`/activity/${activity}`)).toMatchObject({
    action: 'staff.role',
    changes: [{ label: 'The manager', fields: [{ field: 'role', was: 'manager', now: 'photo' }] }],
  })
  const stale = await admin.put(pathOf(member), { role: 'admin', was: { role: 'manager' } })
  expect(stale.body.conflicts).toMatchObject([{ field: 'role', now: 'photo' }])
  await admin.must('POST', `/activity/${activity}/undo`)
  expect((await member.get('/coupon')).status).toBe(200)

  // Nobody has checked that a shopper owns their e-mail, so their account never becomes a colleague's.
  expect((await admin.put(pathOf(shopper), { role: 'admin' })).status).toBe(404)
  expect((await admin.put(`${pathOf(shopper)}/password`, { password })).status).toBe(404)
  expect(firstError(await admin.put(pathOf(member), { role: 'user' }))[1]).toBe('role')
  expect(firstError(await admin.put(pathOf(member), { email: shopper.user.email }))[2]).toBe(
    'E-mail already used',
  )

  setClock(Date.now() + 11 * 60_000)
  expect(firstError(await admin.put(pathOf(admin), { email: 'new@shop.test' }))[2]).toMatch(/^Log in again/)
  await admin.must('PUT', pathOf(member), { email: 'New@Shop.test', name: 'Salma' })
  expect((await visitor.signIn('new@shop.test')).user.name).toBe('Salma')
})

test('a disabled account has no way in, and enabling it brings no session back', async () => {
  const { admin, visitor } = await startShop()
  const mail = await startMailServer()
  onTestFinished(mail.stop)
  await admin.must('PUT', '/settings', mail.settings)
  const member = await admin.addStaff('warehouse')
  const { email } = member.user
  async function recoveryTicket() {
    await visitor.must('POST', '/auth/forgotPassword', { email })
    const resetCode = codeIn(await mail.next())
    return (await visitor.must('POST', '/auth/verifyResetCode', { email, resetCode })).ticket
  }
  const recover = async (ticket) =>
    (await visitor.put('/auth/resetPassword', { email, ticket, newPassword: 'taken back' })).body.code

  const earlier = await recoveryTicket()
  const { activity } = await admin.put(pathOf(member), { active: false })
  expect(await isSignedIn(member)).toBe(false)
  expect((await visitor.post('/auth/login', { email, password })).body.code).toBe('account-disabled')
  expect((await visitor.post('/auth/login', { email, password: 'a guess' })).body.code).toBe(
    'wrong-credentials',
  )
  expect(await recover(earlier)).toBe('reset-not-verified')
  expect(await recover(await recoveryTicket())).toBe('account-disabled')
  expect(await admin.read('/staff?active=false')).toMatchObject([{ email, active: false }])
  expect(await admin.read('/users?role=warehouse')).toMatchObject([{ active: false }])

  await admin.must('POST', `/activity/${activity}/undo`)
  expect(await isSignedIn(member)).toBe(false)
  expect(await isSignedIn(await visitor.signIn(email))).toBe(true)
})

test("a reset password ends the colleague's sessions, and is no way around an admin's own", async () => {
  const { admin, visitor } = await startShop()
  const member = await admin.addStaff('photo')
  const { email } = member.user
  const { activity } = await admin.put(`${pathOf(member)}/password`, { password: 'a new one' })
  expect(activity).toBeNull()
  expect(await isSignedIn(member)).toBe(false)
  expect((await visitor.post('/auth/login', { email, password })).status).toBe(401)
  await visitor.signIn(email, 'a new one')
  expect((await admin.put(`${pathOf(admin)}/password`, { password: 'a new one' })).status).toBe(403)
})

test('sessions are listed with their device and last use, and ended by their owner or an admin alone', async () => {
  const { admin, visitor, shop } = await startShop()
  const [script, colleague] = [await admin.addStaff('warehouse'), await admin.addStaff('manager')]
  const { email } = script.user
  const desktopAgent = `Hanout/1.0.0 (Windows_NT; computer=${encodeURIComponent('المخزن (2)')})`
  const desktop = await signInFrom(visitor, email, desktopAgent)
  const phone = await signInFrom(
    visitor,
    email,
    'Mozilla/5.0 (Linux; Android 13) Chrome/114.0 Mobile Safari/537.36',
  )
  const sessionsPath = `${pathOf(script)}/sessions`
  const listed = await admin.read(sessionsPath)
  expect(listed).toMatchObject([
    { app: 'Chrome', system: 'Android', computer: null, address: '127.0.0.1', isCurrent: false },
    { app: 'Hanout', system: 'Windows', computer: 'المخزن (2)' },
    { app: null, system: null },
  ])

  const shopper = await visitor.signUp()
  const later = new Date(Date.now() + 5 * 60_000).toISOString()
  setClock(later)
  await shopper.get('/orders')
  await desktop.get('/orders', { 'user-agent': desktopAgent })
  await eventually(async () => (await admin.read(sessionsPath))[0]).toMatchObject({
    app: 'Hanout',
    lastUsedAt: later,
  })
  expect((await admin.read(pathOf(script))).lastSeenAt).toBe(later)
  expect(
    await shop.database.read
      .selectFrom('sessions')
      .selectAll()
      .where('userId', '=', shopper.user._id)
      .execute(),
  ).toMatchObject([{ userAgent: null, address: null, lastUsedAt: null }])

  const phoneId = listed[0].id
  expect((await colleague.delete(`/sessions/${phoneId}`)).status).toBe(404)
  expect((await admin.delete(`${pathOf(colleague)}/sessions/${phoneId}`)).status).toBe(404)
  expect((await phone.read('/sessions'))[0]).toMatchObject({ id: phoneId, isCurrent: true })
  await desktop.must('DELETE', `/sessions/${phoneId}`)
  expect([await isSignedIn(phone), await isSignedIn(script)]).toEqual([false, true])
  await desktop.must('DELETE', '/sessions')
  expect([await isSignedIn(script), await isSignedIn(desktop)]).toEqual([false, true])
  await admin.must('DELETE', sessionsPath)
  expect([await isSignedIn(desktop), await isSignedIn(colleague)]).toEqual([false, true])
  expect(await admin.read('/activity?action=staff.sessions')).toHaveLength(3)
})

test('signing in again in a browser ends the session that its cookie held', async () => {
  const { admin, visitor, url } = await startShop()
  const signIn = (cookie = '') =>
    visitor.post(
      '/auth/login',
      { email: adminEmail, password },
      { 'hanout-session': 'cookie', origin: url, cookie },
    )
  const [first] = /hanout_session=[^;]+/.exec((await signIn()).headers.get('set-cookie'))
  expect((await visitor.get('/users/getMe', { cookie: first })).status).toBe(200)
  await signIn(first)
  expect((await visitor.get('/users/getMe', { cookie: first })).status).toBe(401)
  expect(await admin.read('/sessions')).toHaveLength(2)
})

test('the last admin stays: against themselves, an undo, and another admin at the same moment', async () => {
  const { admin, shop, dataDir } = await startShop()
  for (const edit of [{ role: 'manager' }, { active: false }]) {
    expect(await admin.put(pathOf(admin), edit)).toMatchObject({ status: 409, body: { code: 'last-admin' } })
  }

  const heir = await admin.addStaff('manager')
  const promotion = await admin.put(pathOf(heir), { role: 'admin' })
  await heir.must('PUT', pathOf(admin), { active: false })
  for (const skipConflicts of [false, true]) {
    const { body } = await heir.post(`/activity/${promotion.activity}/undo`, { skipConflicts })
    expect(body.conflicts).toMatchObject([{ code: 'last-admin' }])
  }

  // The rival works through a second server of the same shop.
  const second = await openShop(placeOf(dataDir))
  const server = await serveShop(second, { port: 0, host: '127.0.0.1', log: console })
  onTestFinished(() => server.close().then(() => second.close()))
  let survivor = heir
  for (const edit of [{ role: 'photo' }, { active: false }]) {
    for (const isMutual of [true, false]) {
      const added = await survivor.addStaff('admin')
      const pair = [
        new Client(admin.url, survivor.token, survivor.user),
        new Client(server.url, added.token, added.user),
      ]
      const answers = await Promise.all(
        pair.map((one, at) => one.put(pathOf(isMutual ? pair[1 - at] : one), edit)),
      )
      expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
      const left = await activeAdmins(shop)
      expect(left).toHaveLength(1)
      survivor = pair.find(({ user }) => user._id === left[0].id)
    }
  }
})

/** Has a request let in, and holds its body back until the returned function is called. */
async function beginRequest({ url, token, user }, admin, method: string, path: string, body: object) {
  // Being let in is the use that its session then shows.
  setClock(Date.now() + 2 * 60_000)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const pending = request(`${url}/api/v1${path}`, { method, headers })
  pending.flushHeaders()
  await eventually(async () => (await admin.read(`/staff/${user._id}`)).lastSeenAt).toBe(
    new Date().toISOString(),
  )
  return async () => (await json((await once(pending.end(JSON.stringify(body)), 'response'))[0])).code
}

test('a write that was on its way when its author lost the right to it is refused', async () => {
  const { admin, visitor, shop } = await startShop()
  const member = await admin.addStaff('admin')
  const { email } = member.user

  const accomplice = { name: 'Accomplice', email: 'back@door.test', password, role: 'admin' }
  const addAdmin = await beginRequest(member, admin, 'POST', '/users', accomplice)
  await admin.must('PUT', pathOf(member), { role: 'manager' })
  expect(await addAdmin()).toBe('forbidden')

  const ownPassword = { password: 'taken back', passwordConfirm: 'taken back' }
  const takeBack = await beginRequest(member, admin, 'PUT', '/users/changeMyPassword', ownPassword)
  await admin.must('PUT', `${pathOf(member)}/password`, { password: 'a new one' })
  expect(await takeBack()).toBe('signed-out')
  await visitor.signIn(email, 'a new one')

  const order = { fileName: 'a.csv', bytes: Buffer.from('title;price\nLate;10'), options: {} }
  const context = { shop, report() {} }
  const { dryRun } = await importProducts(order, context)
  await admin.must('PUT', pathOf(member), { active: false })
  const actor = { ...member.user, id: member.user._id, role: 'manager' }
  await expect(importProducts({ ...order, run: { actor, plan: dryRun.plan } }, context)).rejects.toThrow(
    /disabled/,
  )
  expect([await admin.read('/products'), (await admin.read('/staff')).length]).toEqual([[], 2])
})

test('an export or a pick list that was on its way when its reader was disabled is not given', async () => {
  const { admin, visitor } = await startShop()
  const order = await (await visitor.signUp()).buy(await admin.addProduct())
  const picker = await admin.addStaff('warehouse')
  const pickList = await beginRequest(picker, admin, 'POST', '/orders/pick-list', {
    selection: { ids: [order._id] },
  })
  await admin.must('PUT', pathOf(picker), { active: false })
  expect(await pickList()).toBe('signed-out')

  for (const path of ['/customers/export?format=json', '/invoices/workbook?month=2026-01']) {
    const member = await admin.addStaff('manager')
    // The job reaches its thread only once its caller has been disabled.
    const handing = vi.spyOn(Worker.prototype, 'postMessage').mockImplementationOnce(function (...job) {
      handing.mockRestore()
      void admin.must('PUT', pathOf(member), { active: false }).then(() => this.postMessage(...job))
    })
    expect((await ask(member, 'GET', `/api/v1${path}`)).status, path).toBe(401)
  }
})

test('past its most sessions, an account loses those that have lain unused the longest', async () => {
  const { admin, visitor, shop } = await startShop()
  const forgotten = await visitor.signIn(adminEmail)
  setClock(Date.now() + 2 * 60_000)
  const idle = Array.from({ length: limits.sessionsMax - 2 }, (_, count) => ({
    id: `idle ${count}`,
    tokenHash: `idle ${count}`,
    userId: admin.user._id,
    createdAt: new Date().toISOString(),
    expiresAt: '2999-01-01T00:00:00.000Z',
  }))
  await shop.database.write((tx) => tx.insertInto('sessions').values(idle).execute())
  setClock(Date.now() + 2 * 60_000)
  await eventually(async () => (await admin.read(pathOf(admin))).lastSeenAt).toBe(new Date().toISOString())

  const latest = await visitor.signIn(adminEmail)
  expect(await Promise.all([admin, forgotten, latest].map(isSignedIn))).toEqual([true, false, true])
  expect(await shop.database.read.selectFrom('sessions').select('id').execute()).toHaveLength(
    limits.sessionsMax,
  )
})

test('the command line changes staff while the shop is served, and their event streams end', async () => {
  const { admin, visitor, dataDir } = await startShop()
  let member = await admin.addStaff('manager')
  const { email } = member.user
  const staff = (...args) => hanout(['staff', ...args, '--data', dataDir])
  async function endsStream(...args) {
    const stream = await ask(member, 'GET', '/api/v1/events')
    expect(staff(...args, '--email', email).status).toBe(0)
    expect(await stream.text()).toMatch(/^event: ready/)
  }

  await endsStream('role', '--role', 'photo')
  expect((await member.read('/users/getMe')).role).toBe('photo')
  await endsStream('sign-out')
  member = await visitor.signIn(email)
  await endsStream('disable')
  expect(staff('list').stdout).toBe(
    `${adminEmail}\tadmin\tactive\tOwner\n${email}\tphoto\tdisabled\tThe manager\n`,
  )
  expect(staff('enable', '--email', email).status).toBe(0)
  await visitor.signIn(email)
  expect(staff('disable', '--email', adminEmail)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/last admin/),
  })
})

test("the demo's way back in works whatever was done to its admin", async () => {
  const { admin, visitor, shop } = await startShop()
  const heir = await admin.addStaff('admin')
  for (const edit of [{ role: 'photo', active: false }, { email: 'moved@shop.test' }]) {
    await heir.must('PUT', pathOf(admin), edit)
    await reinstateAdmin(shop, { email: adminEmail, password: 'a fresh one' })
    expect((await visitor.signIn(adminEmail, 'a fresh one')).user.role).toBe('admin')
  }
})
