import type { FastifyReply, FastifyRequest } from 'fastify'
import { refusalStatuses } from '@shared/refusals'
import { writeRefusal } from '../../wire/refusals'
import { expectsOldLoginError } from '../../wire/old-clients'
import type { Log } from '../log'
import { Refusal } from '../refusal'
import { jsonBytesMax } from './bodies'

/** Fastify refuses some requests itself, such as broken JSON, with errors of its own. */
function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error
  if (!(error instanceof Error) || !('statusCode' in error)) return undefined
  const status = Number(error.statusCode)
  const megabytes = jsonBytesMax / 1024 / 1024
  if (status === 413)
    return new Refusal('too-large', `The body is larger than ${megabytes} MB`, { megabytes })
  if (status === 403 || status === 404) return new Refusal('not-found', "Can't find this route")
  return status < 500 ? new Refusal('invalid', error.message) : undefined
}

/** A refusal is answered with its cause. Anything else is a bug, whose cause goes to the log alone. */
export function answerFailure(log: Log, error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asRefusal(error)
  if (!refusal) {
    log.error(`${request.method} ${request.routeOptions.url} failed`, error)
    void reply
      .code(500)
      .send({ status: 'error', message: 'Something went wrong on the server. Its log has the cause' })
    return
  }
  if (refusal.cause) log.error(refusal.message, refusal.cause)
  const isOldLoginError = refusal.code === 'signed-out' && expectsOldLoginError(request)
  void reply
    .code(isOldLoginError ? 500 : refusalStatuses[refusal.code])
    .send(writeRefusal(refusal, request.caller))
}

export const unknownRoute = ({ method, url }: FastifyRequest): Refusal =>
  new Refusal('not-found', `Can't find this route: ${method} ${url.split('?')[0]}`)
