import { hostname, type } from 'node:os'
import type { Readable } from 'node:stream'
import type { AxiosInstance } from 'axios'
import { z } from 'zod'
import type { StaffCheck } from '@shared/desktop/channels'
import { eventsPath, type ShopEvent } from '@shared/events'
import { type EventStream, followEvents } from '@shared/follow-events'
import { failureOf, send, type SendOptions } from '@shared/http'
import { limits } from '@shared/limits'
import { can, type Permission, staffRoles } from '@shared/roles'
import { type ApiFailure, apiPrefix, type ApiRequest, type ApiResult } from '@shared/transport'
import { version } from '../../../package.json'
import type { SavedToken } from '../keychain/keychain'
import { isPublicRead, startsSession, staysInApi } from './api-paths'
import { download, type DownloadOptions } from './download'
import { directHttp } from './http'
import type { Pin } from './pinned-agent'

const signOutTimeoutMs = 5_000
const pictureTimeoutMs = 60_000

const withToken = z.looseObject({ token: z.string() })
const ofStaff = z.object({ data: z.object({ role: z.enum(staffRoles) }) })
// A mistyped password is answered with 401 too, but ends no session.
const wrongPassword = z.object({ code: z.literal('wrong-credentials') })

// By this, a list of sessions can say which computer each is on.
const userAgent = `Hanout/${version} (${type()}; computer=${encodeURIComponent(hostname())})`

const headersFor = (token?: string): Record<string, string> => ({
  'user-agent': userAgent,
  ...(token && { authorization: `Bearer ${token}` }),
})

export const blocked = (message: string): ApiFailure => ({ ok: false, code: 'blocked', message })

/** The only way to one shop, and the only holder of its token. */
export class ShopConnection {
  constructor(
    /** Waits while a local shop starts, and rejects when it cannot. */
    private readonly address: () => Promise<string>,
    private readonly token: SavedToken,
    /** Given for a shop that another computer shares. */
    private readonly pin?: Pin,
    /** The kiosk does not give it, so that a customer's guesses there cannot keep staff out of the office. */
    private readonly deviceName?: () => string,
  ) {}

  /** Sends the token along. Whatever was asked, the answer comes back without one. */
  async asStaff(request: ApiRequest, options: SendOptions = {}): Promise<ApiResult> {
    const sent = await this.token.read()
    const device = startsSession(request.path) ? this.deviceName?.() : undefined
    const result = await this.#send(request, { ...options, device }, sent)
    if (!result.ok) return result

    const isSignedOut = result.status === 401 && !wrongPassword.safeParse(result.body).success
    // A slow answer to an earlier session must not end the present one.
    if (isSignedOut && sent && sent === (await this.token.read())) await this.token.clear()

    const session = withToken.safeParse(result.body)
    if (!session.success) return result
    const { token, ...body } = session.data
    if (startsSession(request.path)) await this.token.save(token)
    return { ...result, body }
  }

  /** Writes the answer to a GET into `file`, unless it is a refusal. */
  async download(path: string, file: string, options: DownloadOptions = {}): Promise<ApiResult> {
    return this.#reach(path, await this.token.read(), (http) => download(http, path, file, options))
  }

  /** Passes on the shop's events until `signal` aborts or the session ends. */
  followEvents(onEvent: (event: ShopEvent) => void, signal: AbortSignal): Promise<void> {
    return followEvents({ open: (headers, ending) => this.#openEvents(headers, ending), onEvent, signal })
  }

  async asVisitor(request: ApiRequest, options: SendOptions = {}): Promise<ApiResult> {
    return isPublicRead(request)
      ? this.#send(request, options)
      : blocked('The preview reads public pages only')
  }

  /** Whether the person who is signed in has this right, as the shop sees it now. */
  async isAllowedTo(permission: Permission): Promise<boolean> {
    const answer = await this.asStaff({ method: 'GET', path: '/users/getMe' })
    if (!answer.ok) throw new Error(answer.message)
    return can(ofStaff.safeParse(answer.body).data?.data.role, permission)
  }

  /** Forgets the token even if the shop cannot be told. */
  async signOut(): Promise<void> {
    const token = await this.token.read()
    await this.token.clear()
    if (token) await this.#endSession(token)
  }

  /** Whether these are a staff member's e-mail and password. The office's own session stays as it is. */
  async checkStaff(email: string, password: string): Promise<StaffCheck> {
    const answer = await this.#send({ method: 'POST', path: '/auth/login', json: { email, password } }, {})
    if (!answer.ok || answer.status >= 500) return 'unreachable'
    if (answer.status === 429)
      return answer.retryAfterSeconds ? { waitSeconds: answer.retryAfterSeconds } : 'tooMany'
    const token = withToken.safeParse(answer.body).data?.token
    if (token) await this.#endSession(token)
    return token && ofStaff.safeParse(answer.body).success ? 'passed' : 'wrong'
  }

  /** Pictures are public. Nothing but a picture is let through, since it joins the app's own origin. */
  async picture(path: string): Promise<{ data: Buffer; headers: Record<string, string> }> {
    const http = await directHttp(this.address(), this.pin)
    const { data, headers } = await http.get<Buffer>(path, {
      responseType: 'arraybuffer',
      maxContentLength: limits.pictureBytesMax,
      signal: AbortSignal.timeout(pictureTimeoutMs),
    })
    const type = String(headers['content-type'])
    if (!/^image\/(jpeg|png|webp|avif|gif)$/.test(type)) throw new Error(`${path} is ${type}, not a picture`)
    return {
      data,
      headers: { 'content-type': type, 'cache-control': String(headers['cache-control'] ?? 'no-cache') },
    }
  }

  async #openEvents(headers: Record<string, string>, signal: AbortSignal): Promise<EventStream> {
    const http = await directHttp(
      (await this.address()) + apiPrefix,
      this.pin,
      headersFor(await this.token.read()),
    )
    const { status, data } = await http.get<Readable>(eventsPath, {
      headers,
      signal,
      responseType: 'stream',
      // This answer is meant to be endless. Its reader limits each event.
      maxContentLength: -1,
      validateStatus: () => true,
    })
    // A refusal is never read, so nothing else would hear of its being cut off.
    return { status, chunks: data.on('error', () => {}) }
  }

  async #endSession(token: string): Promise<void> {
    const signal = AbortSignal.timeout(signOutTimeoutMs)
    await this.#send({ method: 'POST', path: '/auth/logout' }, { signal }, token)
  }

  #send(request: ApiRequest, options: SendOptions, token?: string): Promise<ApiResult> {
    return this.#reach(request.path, token, (http) => send(http, request, options))
  }

  async #reach<Result>(
    path: string,
    token: string | undefined,
    ask: (http: AxiosInstance) => Promise<Result>,
  ): Promise<Result | ApiFailure> {
    if (!staysInApi(path)) return blocked(`The path must lie within ${apiPrefix}`)
    const apiUrl = this.address().then((url) => url + apiPrefix)
    return directHttp(apiUrl, this.pin, headersFor(token)).then(ask, failureOf)
  }
}
