import { once } from 'node:events'
import { inspect } from 'node:util'
import { sql } from 'kysely'
import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { exportedLists } from '@shared/exports'
import { runStatements } from '@server/platform/database/migrations/statements'
import { Client, password } from '../support/client'
import { codeIn } from '../support/mail-server'
import { adminEmail } from '../support/served-shop'
import { startStandIn } from '../support/stand-in'
import { ask, textOf } from '../support/whole-answer'
import { providerSecrets, startBusyShop } from './busy-shop'
import { eventually, startShop } from './fixtures'
import { openRoutes, routeAccess } from './route-access'

const base64 = (text: string) => Buffer.from(text).toString('base64')

/** Each place that holds a secret, or the beginning of any password hash. */
const leaks = (texts: [string, string][], secrets: string[]) =>
  texts.flatMap(([place, text]) =>
    [...secrets, ...secrets.map(base64), '$argon2']
      .filter((secret) => text.includes(secret))
      .map((secret) => `${place} holds ${secret}`),
  )

async function storedHashes({ database: { read } }) {
  const { rows } = await sql`
    select "tokenHash" as hash from sessions union select "secretHash" from recoveries
    union select "passwordHash" from users where "passwordHash" is not null`.execute(read)
  return rows.map(({ hash }) => hash)
}

/** The answers whose whole purpose is to hand the caller a secret of their own. */
const handsOver =
  /^(POST \/auth\/(login|signup|verifyResetCode)|PUT \/(auth\/resetPassword|users\/changeMyPassword))$/

test('no answer, event, log, activity record or export holds a password, hash, token or provider secret', async () => {
  const sent = vi.spyOn(Client.prototype, 'send')
  onTestFinished(() => sent.mockRestore())
  const { shop, bugs, people, stripe, mail, product, pathFor, openPathFor } = await startBusyShop()
  const { admin, visitor, photo } = people
  const typed = [
    'a given password',
    'a changed password',
    'a recovered password',
    'a wrong password',
    'tiny!',
  ]
  const [given, changed, recovered, wrong, tooShort] = typed
  const { email, _id } = photo.user
  const hashes = await storedHashes(shop)

  // Every way in which a secret comes in, rightly and wrongly.
  const key = { 'idempotency-key': 'once' }
  await admin.put(`/staff/${_id}/password`, { password: given }, key)
  await admin.put(`/staff/${_id}/password`, { password: tooShort })
  await admin.post('/users', { name: 'Twice', email, password: given, role: 'photo' })
  await admin.put(`/staff/${_id}`, { password: given })
  await visitor.post('/auth/login', { email, password: wrong })
  await visitor.post('/auth/login', { email: { password: wrong }, password: [wrong] })
  await visitor.post('/auth/signup', { email, password: given, passwordConfirm: wrong })
  const member = await visitor.signIn(email, given)
  const change = { password: changed, passwordConfirm: changed }
  await member.put('/users/changeMyPassword', { ...change, currentPassword: wrong })
  await member.must('PUT', '/users/changeMyPassword', { ...change, currentPassword: given })
  await visitor.must('POST', '/auth/forgotPassword', { email })
  await eventually(() => mail.unread.some(({ recipients }) => recipients.includes(email))).toBe(true)
  const resetCode = codeIn(mail.unread.find(({ recipients }) => recipients.includes(email)))
  const { ticket } = await visitor.must('POST', '/auth/verifyResetCode', { email, resetCode })
  await visitor.must('PUT', '/auth/resetPassword', { email, ticket, newPassword: recovered })
  await admin.put('/settings', { stripeSecretKey: stripe.settings.stripeWebhookSecret })
  await admin.put('/settings', { cmiStoreKey: providerSecrets.cmiStoreKey, was: { cmiStoreKey: 'a guess' } })
  await admin.must('POST', '/settings/test-mail')
  const last = await admin.put(`/products/${product._id}`, { title: 'The last change' })

  const texts: [string, string][] = []
  const tokens = []
  for (const [at, [method, path]] of sent.mock.calls.entries()) {
    const { body, headers } = sent.mock.settledResults[at].value
    const route = `${method} ${path}`
    if (handsOver.test(route) && body.token) tokens.push(body.token)
    const rest = handsOver.test(route) ? { ...body, token: undefined, ticket: undefined } : body
    texts.push([route, JSON.stringify([rest, [...headers]])])
  }

  const reads = Object.keys(routeAccess).filter((route) => route.startsWith('GET'))
  const exports = reads.filter((route) => route.endsWith('/export')).map((route) => pathFor(route, 'admin'))
  expect(exports.length).toBeGreaterThanOrEqual(exportedLists.length)
  const paths = [
    ...reads.map((route) => pathFor(route, 'admin')),
    ...exports.flatMap((path) => [`${path}?format=json`, `${path}?format=xlsx`]),
    '/activity?limit=500',
  ].map((path) => `/api/v1${path}`)
  const pages = Object.keys(openRoutes).filter((route) => route.startsWith('GET'))
  for (const path of [...paths, ...pages.map(openPathFor)]) {
    const response = await ask(admin, 'GET', path, { headers: { 'last-event-id': '0' } })
    texts.push([path, await textOf(response, last.activity)])
  }
  for (const route of reads.filter((one) => routeAccess[one].includes('owner'))) {
    const response = await ask(people.owner, 'GET', `/api/v1${pathFor(route, 'owner')}`)
    texts.push([`${route}, as a shopper`, await textOf(response)])
  }
  for (const table of ['activities', 'activityChanges', 'idempotencyKeys']) {
    texts.push([table, JSON.stringify(await shop.database.read.selectFrom(table).selectAll().execute())])
  }

  // A failure of the database, under a request that carries a token and a password.
  const broken = 'create trigger broken before update of "passwordHash" on users'
  const breakPasswords = {
    sqlite: [`${broken} begin select raise(abort, 'broken'); end`],
    postgres: [
      // As with a broken constraint, the error's detail holds the whole row.
      `create function broken() returns trigger language plpgsql as $$ begin raise 'broken' using detail = new::text; end $$`,
      `${broken} for each row execute function broken()`,
    ],
  }
  await shop.database.write((tx) => runStatements(tx, [breakPasswords]))
  const failed = await admin.put('/users/changeMyPassword', { ...change, currentPassword: password })
  expect([failed.status, bugs.length]).toEqual([500, 1])
  texts.push(['a 500', JSON.stringify(failed.body)], ['the log', inspect(bugs.splice(0), { depth: null })])

  const { stripeSecretKey, stripeWebhookSecret } = stripe.settings
  const secrets = [password, ...typed, ticket, ...tokens, ...hashes, ...(await storedHashes(shop))]
  secrets.push(stripeSecretKey, stripeWebhookSecret, ...Object.values(providerSecrets))
  expect(tokens).toContain(admin.token)
  expect(leaks(texts, secrets)).toEqual([])

  for (const query of ['fields=passwordHash', 'sort=passwordHash', 'passwordHash[gte]=$']) {
    for (const list of ['/users', '/staff']) expect((await admin.get(`${list}?${query}`)).status).toBe(400)
  }
})

test('a mail server or a card provider that quotes a secret back does not get it into an answer or the log', async () => {
  const { mailPassword } = providerSecrets
  const quoting = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth: ({ username, password: sent }, _session, done) =>
      done(new Error(`Refused ${sent}, ${base64(sent)}, ${base64(`\0${username}\0${sent}`)}`)),
  })
  await once(quoting.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => new Promise((stopped) => quoting.close(stopped)))
  const stripe = await startStandIn(({ headers }) => ({
    status: 401,
    json: { error: { type: 'invalid_request_error', message: `Refused ${headers.authorization}` } },
  }))
  onTestFinished(stripe.stop)

  const { admin, visitor, bugs } = await startShop({ services: { stripeApiUrl: new URL(stripe.url) } })
  const card = {
    cardProvider: 'stripe',
    stripeSecretKey: 'sk_test_quoted',
    stripeWebhookSecret: 'whsec_quoted',
  }
  const mail = {
    mailHost: '127.0.0.1',
    mailPort: quoting.server.address().port,
    mailUser: 'shop',
    mailPassword,
  }
  await admin.must('PUT', '/settings', { ...card, ...mail })

  expect((await admin.post('/settings/test-mail')).body.message).toMatch(/Refused …, …, …$/)
  await visitor.must('POST', '/auth/forgotPassword', { email: adminEmail })
  await eventually(async () => (await admin.read('/settings')).mail.lastError).toMatch(/Refused …, …, …$/)

  const shopper = await visitor.signUp()
  const cart = await shopper.addToCart(await admin.addProduct())
  expect((await shopper.get(`/orders/checkout-session/${cart._id}`)).body.code).toBe('card-failed')
  const log = inspect(bugs.splice(0), { depth: null })
  expect(log).toContain('Refused Bearer …')
  expect(log).not.toContain(card.stripeSecretKey)
})
