/** Who is calling, and whether they may. Browsers show a cookie; other clients a bearer token. */
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { can } from '@shared/roles'
import { apiPrefix, headerNames } from '@shared/transport'
import { type Call, isForStaff } from '../platform/http/api'
import type { Log } from '../platform/log'
import { forbidden } from '../platform/refusal'
import type { Shop } from '../shop'
import { visitRecorder } from './devices'
import { findSession, type Session, sessionLifeSeconds } from './sessions'
import { checkStillLetIn, signedOut } from './standing'

declare module 'fastify' {
  interface FastifyRequest {
    session: Session | null
  }
}

const cookieName = 'hanout_session'

/** A browser sends its cookie whichever page asks, so a write must come from one of the shop's own. */
function isFromOwnPage({ headers }: FastifyRequest, publicUrl?: string): boolean {
  const own = [publicUrl, `http://${headers.host}`, `https://${headers.host}`]
  return headers.origin !== undefined && own.includes(headers.origin)
}

export function guardRoutes(api: FastifyInstance, shop: Shop, log: Log, publicUrl?: string): void {
  const noteVisit = visitRecorder(shop, log)
  api.decorateRequest('session', null)

  api.addHook('onRoute', (route) => {
    const { method, url, config } = route
    if (!config?.access) throw new Error(`${String(method)} ${url} does not declare who may call it`)
    // Pick lists, papers and previews are asked for with a body, which can be held back past a dismissal.
    if (method === 'POST' && isForStaff(config.access))
      route.preHandler = (request) => checkStillLetIn(shop.database.read, request)
  })

  // Before the body is read, so that a stranger's upload is never held in memory.
  api.addHook('onRequest', async (request) => {
    const { access } = request.routeOptions.config
    const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
    const token = bearer ?? request.cookies[cookieName]
    const session = token ? await findSession(shop.database.read, token) : null

    const isWrite = request.method !== 'GET' && request.method !== 'HEAD'
    if (session && !bearer && isWrite && !isFromOwnPage(request, publicUrl)) {
      throw forbidden("A change made with a cookie must come from the shop's own pages")
    }
    request.session = session
    request.caller = session?.user ?? null
    if (session) noteVisit(session, request)

    if (access === 'anyone') return
    if (!session) throw signedOut()
    if (!access || !can(session.user.role, access)) throw forbidden()
  })
}

export const wantsCookie = ({ headers }: FastifyRequest): boolean => headers[headerNames.session] === 'cookie'

/** For the API alone, where the page's scripts cannot read it. */
export function setHiddenCookie(
  { request, reply }: Call,
  name: string,
  value: string,
  seconds: number,
): void {
  void reply.setCookie(name, value, {
    path: apiPrefix,
    httpOnly: true,
    sameSite: 'strict',
    maxAge: seconds,
    // The page's origin also tells of HTTPS that ends at a proxy. Over plain HTTP a Secure cookie would be dropped.
    secure: request.protocol === 'https' || request.headers.origin?.startsWith('https:'),
  })
}

/** Gives the token for the answer's body, or puts it in a cookie. */
export function handOverToken(call: Call, token: string): string | undefined {
  if (!wantsCookie(call.request)) return token
  setHiddenCookie(call, cookieName, token, sessionLifeSeconds)
  return undefined
}

export function clearSessionCookie({ reply }: Call): void {
  void reply.clearCookie(cookieName, { path: apiPrefix })
}
