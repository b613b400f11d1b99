import { z } from 'zod'
import { recoveryCode, recoveryRequest, recoveryReset } from '@shared/contract/accounts'
import type { Api } from '../platform/http/api'
import { wantsCookie } from './access'
import { checkRecoveryCode, resetPassword, sendRecoveryCode } from './recovery'
import { startSession } from './sessions'

const success = z.object({ status: z.literal('success') })
const status = 'success' as const

export function recoveryRoutes(api: Api): void {
  api.route(
    'POST /auth/forgotPassword',
    {
      summary: 'Ask for a recovery code by mail',
      access: 'anyone',
      body: recoveryRequest,
      answer: success.extend({ message: z.string() }),
    },
    async (call) => {
      await sendRecoveryCode(call, call.body.email)
      return { status, message: 'Reset code sent to email' }
    },
  )

  api.route(
    'POST /auth/verifyResetCode',
    {
      summary: 'Check a recovery code',
      access: 'anyone',
      body: recoveryCode,
      answer: success.extend({ ticket: z.string() }),
    },
    async (call) => ({
      status,
      ticket: await checkRecoveryCode(call, call.body.resetCode, call.body.email),
    }),
  )

  api.route(
    'PUT /auth/resetPassword',
    {
      summary: 'Set a new password, within 5 minutes of a right code',
      access: 'anyone',
      body: recoveryReset,
      answer: success.extend({ token: z.string().optional() }),
    },
    async (call) => {
      const user = await resetPassword(call, call.body)
      // The shop's own pages go on to the login form.
      if (wantsCookie(call.request)) return { status }
      return { status, token: await call.shop.database.write((tx) => startSession(tx, user.id)) }
    },
  )
}
