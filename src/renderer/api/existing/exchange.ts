import { z } from 'zod'
import type { ApiAnswer, ApiRequest, ApiResult } from '@shared/transport'
import type { Host, RequestOptions } from '@renderer/host/host'
import { ApiError } from '../api-error'

const patience = { tries: 5, usualSeconds: 10, longestSeconds: 15 * 60 }

const failure = z
  .object({
    message: z.string().optional(),
    errors: z.array(z.object({ msg: z.string() })).optional(),
    error: z.object({ name: z.string() }).optional().catch(undefined),
  })
  .catch({})

/** These servers answer many of the user's own mistakes with 500, so the words decide as much as the status. */
function readFailure({ status, body, retryAfterSeconds }: ApiAnswer): ApiError {
  const { message: said, errors, error } = failure.parse(body)
  const message = said ?? errors?.[0]?.msg ?? `The server answered ${status}`
  const isBadToken = error?.name === 'JsonWebTokenError' || error?.name === 'TokenExpiredError'

  if (message === 'incorrect email & password') return new ApiError('wrong-credentials', message)
  if (status === 401 || isBadToken || message.startsWith('You are not login'))
    return new ApiError('signed-out', message)
  if (status === 403) return new ApiError('forbidden', message)
  if (status === 404) return new ApiError('not-found', message)
  if (status === 429) return new ApiError('too-many', message, { seconds: retryAfterSeconds ?? 0 })
  if (message.includes('E11000')) return new ApiError('duplicate', message, { field: 'name' })
  if (message === 'only images allowed') return new ApiError('not-a-picture', message)
  const isMistake = status === 400 || /validation failed|Cast to|Unexpected field/.test(message)
  return new ApiError(isMistake ? 'invalid' : 'server-error', message)
}

export const isSignedOut = (result: ApiResult): boolean =>
  result.ok && result.status >= 400 && readFailure(result).code === 'signed-out'

/** The body of a successful answer. Whatever the schema does not name, such as a password's hash, is dropped. */
export function readAnswer<Body>(result: ApiResult, schema: z.ZodType<Body>): Body {
  if (!result.ok) throw new ApiError(result.code, result.message)
  if (result.status >= 300) throw readFailure(result)
  const body = schema.safeParse(result.body)
  if (!body.success) throw new ApiError('server-error', 'The answer is not of the expected shape')
  return body.data
}

/** One call, which waits for as long as a rate limit asks. */
export async function exchange<Body>(
  host: Host,
  request: ApiRequest,
  schema: z.ZodType<Body>,
  options?: RequestOptions,
): Promise<Body> {
  for (let tries = 1; ; tries += 1) {
    const result = await host.request(request, options)
    if (!result.ok || result.status !== 429 || tries === patience.tries) return readAnswer(result, schema)
    const seconds = Math.min(result.retryAfterSeconds ?? patience.usualSeconds, patience.longestSeconds)
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000))
    await options?.beforeRepeat?.()
  }
}

export const oneOf = <Wire>(record: z.ZodType<Wire>) =>
  z.object({ data: record }).transform(({ data }) => data)

export const listOf = <Wire>(record: z.ZodType<Wire>) =>
  z.object({ data: z.array(record), paginationResult: z.object({ numberOfPages: z.number() }) })

export const unsupported = (): Promise<never> =>
  Promise.reject(new ApiError('unsupported', 'This server cannot do that'))
