import type { z } from 'zod'
import {
  credentials,
  newAccount,
  passwordChange,
  profileEdit,
  session,
  shopSetup,
  signUp as signUpBody,
  user,
} from '@shared/contract/accounts'
import { userWithLists } from '@shared/contract/addresses'
import { createdOf, nothing, oneOf } from '@shared/contract/common'
import { can, type Permission } from '@shared/roles'
import { commit } from '../activity/commit'
import type { Api, Call } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import type { Peers } from '../platform/peers/peers'
import { forbidden, InvalidFields } from '../platform/refusal'
import { asOne, writeUser } from '../wire/answers'
import { clearSessionCookie, handOverToken, wantsCookie } from './access'
import { recordVisit, visitOf } from './devices'
import { hashPassword } from './passwords'
import { endSession, findSession } from './sessions'
import { isSetupToken } from './setup-link'
import {
  alreadySetUp,
  changeOwnPassword,
  countEmailChange,
  isFresh,
  setUpShop,
  type SignedIn,
  signIn,
  signUp,
} from './sign-in'
import { hasStaff } from './staff'
import { signedOut } from './standing'
import { writeUserWithLists } from './user-lists'
import { createUser, editProfile, toUser, userList } from './users'

async function sessionAnswer(call: Call, signedIn: SignedIn): Promise<z.infer<typeof session>> {
  const { shop, request } = call
  // A browser has one cookie, so nobody could ever sign out of the session that it held before.
  const replaced = wantsCookie(request) && request.session
  const isStaff = can(signedIn.user.role, 'enterOffice')
  if (replaced || isStaff) {
    await shop.database.write(async (tx) => {
      if (replaced) await endSession(tx, replaced)
      const begun = isStaff && (await findSession(tx, signedIn.token))
      if (begun) await recordVisit(tx, begun, visitOf(request))
    })
  }
  return { data: writeUser(signedIn.user), token: handOverToken(call, signedIn.token) }
}

export function sessionRoutes(api: Api, peers: Peers): void {
  const route = { access: 'anyone', answer: session } as const

  api.route('POST /auth/login', { ...route, summary: 'Sign in', body: credentials }, async (call) =>
    sessionAnswer(call, await signIn(call, call.body.email, call.body.password)),
  )

  api.route(
    'POST /auth/signup',
    { ...route, summary: 'Register as a shopper', body: signUpBody, status: 201 },
    async (call) => sessionAnswer(call, await signUp(call, call.body)),
  )

  api.route(
    'POST /setup',
    {
      ...route,
      summary: 'Name the shop and make its first admin, with the one-time token',
      body: shopSetup,
      status: 201,
    },
    async (call) => {
      if (await hasStaff(call.shop.database.read)) throw alreadySetUp()
      if (!(await isSetupToken(peers, call.body.token))) {
        throw forbidden(
          'This set-up link is not the latest. Use the one that the server printed when it started',
        )
      }
      return sessionAnswer(call, await setUpShop(call, call.body))
    },
  )

  api.route(
    'POST /auth/logout',
    { summary: 'End this session', access: 'anyone', answer: nothing },
    async (call) => {
      const ending = call.request.session
      if (ending) await call.shop.database.write((tx) => endSession(tx, ending))
      clearSessionCookie(call)
    },
  )
}

/** Recovery codes go to the e-mail, so changing it at an unattended desk would be as good as knowing the password. */
export function checkMayChangeEmail({ caller, request }: Call<Permission>, email = caller.email): void {
  if (email === caller.email || !can(caller.role, 'enterOffice')) return
  if (request.session && isFresh(request.session)) return
  throw new InvalidFields({ path: 'email', value: email, message: 'Log in again to change your e-mail' })
}

export function userRoutes(api: Api): void {
  api.route(
    'GET /users/getMe',
    { summary: 'Read your account', access: 'signedIn', answer: oneOf(userWithLists) },
    async ({ shop, caller }) => asOne(await writeUserWithLists(shop.database.read, caller)),
  )

  api.route(
    'PUT /users/updateMe',
    {
      summary: 'Edit your name, phone or e-mail',
      description: 'Staff change their e-mail only within 10 minutes of signing in.',
      access: 'signedIn',
      body: profileEdit,
      answer: oneOf(user),
    },
    async (call) => {
      const { email = call.caller.email } = call.body
      checkMayChangeEmail(call, email)
      if (email !== call.caller.email) await countEmailChange(call)
      return commit(call, { action: 'staff.update' }, async (change) =>
        asOne(writeUser(await editProfile(change, call.caller, call.body))),
      )
    },
  )

  api.route(
    'PUT /users/changeMyPassword',
    {
      summary: 'Change your password, and end your other sessions',
      description: '`currentPassword` may be left out within 10 minutes of signing in.',
      access: 'signedIn',
      body: passwordChange,
      answer: session,
    },
    async (call) => {
      if (!call.request.session) throw signedOut()
      return sessionAnswer(call, await changeOwnPassword(call, call.request.session, call.body))
    },
  )

  listRoute(api, '/users', {
    summary: 'List shoppers and staff',
    access: 'manageStaff',
    list: userList,
    item: user,
    write: async (_db, rows) => rows.map((row) => writeUser(toUser(row), row.isActive === 1)),
  })

  api.route(
    'POST /users',
    {
      summary: 'Add an account',
      access: 'manageStaff',
      body: newAccount,
      status: 201,
      answer: createdOf(user),
    },
    async (call) => {
      const { password, ...account } = call.body
      const passwordHash = await hashPassword(password)
      return commit(call, { action: 'staff.create' }, async (change) => ({
        data: writeUser(await createUser(change, { ...account, passwordHash })),
      }))
    },
  )
}
