import type { FastifyReply, FastifyRequest } from 'fastify'
import { refusalStatuses } from '@shared/refusals'
import { writeRefusal } from '../../wire/refusals'
import { expectsOldLoginError } from '../../wire/old-clients'
import type { Log } from '../log'
import { Refusal } from '../refusal'
import { asStorageRefusal } from '../storage-failures'
import { bodyTooLarge } from './bodies'

/** For a limit that frees up at no known time. */
const usualWaitSeconds = 60

/** Fastify refuses some requests itself, such as broken JSON, with errors of its own. */
function asRefusal(error: unknown, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error
  if (!(error instanceof Error) || !('statusCode' in error)) return undefined
  const status = Number(error.statusCode)
  if (status === 413) return bodyTooLarge(request)
  if (status === 403 || status === 404) return new Refusal('not-found', "Can't find this route")
  return status < 500 ? new Refusal('invalid', error.message) : undefined
}

/** A refusal is answered with its cause. Anything else is a bug, whose cause goes to the log alone. */
export function answerFailure(log: Log, error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asStorageRefusal(error) ?? asRefusal(error, request)
  if (!refusal) {
    log.error(`${request.method} ${request.routeOptions.url} failed`, error)
    void reply
      .code(500)
      .send({ status: 'error', message: 'Something went wrong on the server. Its log has the cause' })
    return
  }
  if (refusal.cause) log.error(refusal.message, refusal.cause)
  if (refusal.code === 'too-many')
    void reply.header('retry-after', refusal.details?.seconds ?? usualWaitSeconds)
  const isOldLoginError = refusal.code === 'signed-out' && expectsOldLoginError(request)
  void reply
    .code(isOldLoginError ? 500 : refusalStatuses[refusal.code])
    .send(writeRefusal(refusal, request.caller))
}

export const unknownRoute = ({ method, url }: FastifyRequest): Refusal =>
  new Refusal('not-found', `Can't find this route: ${method} ${url.split('?')[0]}`)
