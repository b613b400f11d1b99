import { createdOf, nothing } from '@shared/contract/common'
import { holdings, ownErasure, person, personalData } from '@shared/contract/privacy'
import type { Person } from '@shared/privacy'
import type { Permission } from '@shared/roles'
import { clearSessionCookie } from '../accounts/access'
import { confirmOwnPassword } from '../accounts/sign-in'
import { signedOut } from '../accounts/standing'
import { runChange } from '../activity/change'
import { intentOf } from '../activity/commit'
import type { Api, Call } from '../platform/http/api'
import { erase } from './erase'
import { exportPersonalData } from './export'
import { findSubject, summarise } from './subject'

async function exportFor({ shop, caller, reply }: Call<Permission>, who: Person) {
  const db = shop.database.read
  const data = await exportPersonalData(db, await findSubject(db, who), caller)
  void reply.header('content-disposition', 'attachment; filename="personal-data.json"')
  return data
}

/** Not through `commit`, whose `Idempotency-Key` would keep a trace of the request. */
export async function eraseFor(call: Call<Permission>, who: Person): Promise<void> {
  const { database } = call.shop
  const intent = intentOf(call, { action: 'customer.erase' })
  await database.write(async (tx) => {
    const subject = await findSubject(tx, who)
    const isOwn = subject.account?.id === call.caller.id
    const actor = isOwn ? { ...call.caller, name: '' } : call.caller
    await runChange(tx, { ...intent, actor }, (change) => erase(change, subject))
  })
  await database.dropOldVersions()
}

function staffRoutes(api: Api): void {
  const route = {
    access: 'manageStaff',
    description: '`email` names an account with its orders; `phone`, every order delivered to that number.',
  } as const

  api.route(
    'GET /personal-data',
    {
      ...route,
      summary: 'Count what the shop holds about a shopper',
      query: person,
      answer: createdOf(holdings),
    },
    async ({ shop: { database }, query }) => ({
      data: await summarise(database.read, await findSubject(database.read, query)),
    }),
  )

  api.route(
    'GET /personal-data/export',
    { ...route, summary: "Download a shopper's data", query: person, answer: personalData },
    (call) => exportFor(call, call.query),
  )

  api.route(
    'POST /personal-data/erase',
    { ...route, summary: "Erase a shopper's data for good", body: person, status: 204, answer: nothing },
    (call) => eraseFor(call, call.body),
  )
}

function shopperRoutes(api: Api): void {
  api.route(
    'GET /users/exportMe',
    { summary: 'Download your data', access: 'shop', answer: personalData },
    (call) => exportFor(call, { email: call.caller.email }),
  )

  api.route(
    'POST /users/eraseMe',
    {
      summary: 'Erase your account and your data for good',
      access: 'shop',
      body: ownErasure,
      status: 204,
      answer: nothing,
    },
    async (call) => {
      const { session } = call.request
      if (!session) throw signedOut()
      await confirmOwnPassword(call.shop, session, call.body.password, {
        path: 'password',
        message: 'The password is not right',
      })
      await eraseFor(call, { email: call.caller.email })
      clearSessionCookie(call)
    },
  )
}

export function privacyRoutes(api: Api): void {
  staffRoutes(api)
  shopperRoutes(api)
}
