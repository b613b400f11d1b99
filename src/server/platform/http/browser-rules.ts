import cors from '@fastify/cors'
import type { FastifyInstance } from 'fastify'
import { contentPolicy } from '@shared/pages'
import { headerNames } from '@shared/transport'

/** Without HSTS and the opener policy: the office must work over plain HTTP on a shop's own network. */
const securityHeaders = {
  'content-security-policy': contentPolicy,
  // Existing storefronts show the pictures from their own sites.
  'cross-origin-resource-policy': 'cross-origin',
  // Under `no-referrer` a browser sends `Origin: null`, which the check on writes would refuse.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
}

function sendWithEach(scope: FastifyInstance, headers: Record<string, string>): void {
  scope.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(headers)
    done()
  })
}

export const forbidCaching = (scope: FastifyInstance): void =>
  sendWithEach(scope, { 'cache-control': 'no-store' })

/** `allowedOrigins` are the other sites whose pages may call the API. */
export async function setBrowserRules(app: FastifyInstance, allowedOrigins: string[]): Promise<void> {
  sendWithEach(app, securityHeaders)
  if (allowedOrigins.length === 0) return
  await app.register(cors, {
    origin: allowedOrigins,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: [headerNames.activity, 'retry-after'],
  })
}
