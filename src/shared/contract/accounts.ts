import { z } from 'zod'
import { limits } from '../limits'
import { roles, staffRoles } from '../roles'
import { toLatinDigits } from '../text'
import { phone, seenValues, stored, text } from './common'

export const user = z
  .object({
    ...stored,
    name: z.string(),
    username: z.string(),
    email: z.string(),
    phone: z.string().optional(),
    role: z.enum(roles),
    active: z.boolean(),
  })
  .meta({ id: 'User' })
export type WireUser = z.infer<typeof user>

export const session = z.object({
  data: user,
  token: z.string().optional().describe('Left out when the session is kept in a cookie.'),
})

const name = text('Name', limits.personName)
export const email = z
  .string('Email Required')
  .trim()
  .toLowerCase()
  .max(254, 'Invalid Email Address')
  .regex(z.regexes.html5Email, 'Invalid Email Address')
const password = z
  .string('Password Required')
  .min(limits.password.min, `Password must be at least ${limits.password.min} characters`)
  .max(limits.password.max, `Password must be at most ${limits.password.max} characters`)
const passwordConfirm = z
  .string('Password Confirmation Required')
  .max(limits.password.max, 'Password confirmation does not match password')

const isConfirmed = (body: { password: string; passwordConfirm: string }): boolean =>
  body.password === body.passwordConfirm
const notConfirmed = { path: ['passwordConfirm'], error: 'Password confirmation does not match password' }

const incorrect = 'Incorrect email or password'
export const credentials = z.object({
  email: z.string(incorrect).trim().toLowerCase().min(1, incorrect).max(254, incorrect),
  password: z.string(incorrect).min(1, incorrect).max(limits.password.max, incorrect),
})

export const signUp = z
  .object({ name, phone, email, password, passwordConfirm })
  .refine(isConfirmed, notConfirmed)
export const profileEdit = z.object({ name, phone, email }).partial()
export const passwordChange = z
  .object({ password, passwordConfirm, currentPassword: z.string().max(limits.password.max).optional() })
  .refine(isConfirmed, notConfirmed)

const role = z.enum(roles, `Role must be one of ${roles.join(', ')}`)
export const newAccount = z.object({
  name,
  phone: phone.optional(),
  email,
  password,
  role: role.default('user'),
})

export const accountEdit = profileEdit.extend({ role: role.optional() })

export const staffMember = user.extend({ lastSeenAt: z.string().nullable() }).meta({ id: 'StaffMember' })
export type WireStaffMember = z.infer<typeof staffMember>

export const staffEdit = z
  .strictObject({
    name,
    email,
    role: z.enum(staffRoles, `Role must be one of ${staffRoles.join(', ')}`),
    active: z.boolean('active must be true or false'),
  })
  .partial()
  .extend({ was: seenValues })
export const staffPassword = z.strictObject({ password })

export const openSession = z
  .object({
    id: z.string(),
    isCurrent: z.boolean().describe('It is the one that asks.'),
    app: z.string().nullable().describe('`Hanout` or a browser. The device is what the client says it is.'),
    system: z.string().nullable(),
    computer: z.string().nullable().describe("The computer's name, which only the desktop app gives."),
    address: z.string().nullable(),
    createdAt: z.string(),
    lastUsedAt: z.string().describe('To within a minute.'),
  })
  .meta({ id: 'Session' })
export type OpenSession = z.infer<typeof openSession>

export const recoveryRequest = z.object({ email })
export const recoveryCode = z.object({
  resetCode: text('Reset code', { min: 1, max: 20 }).transform((code) =>
    toLatinDigits(code).replace(/\s/g, ''),
  ),
  email: email
    .optional()
    .describe('Without it, the next step needs no ticket if it comes from the same network address.'),
})
export const recoveryReset = z.object({
  email,
  newPassword: password,
  ticket: z
    .string()
    .max(200)
    .optional()
    .describe('From the answer to the code. Needed by staff, and whenever the code was sent with an e-mail.'),
})

export const shopSetup = z.object({
  token: z.string('The set-up token is required').max(200),
  shopName: text('Shop name', { min: 1, max: limits.shopNameMax }),
  name,
  email,
  password,
})
export type ShopSetup = z.infer<typeof shopSetup>
