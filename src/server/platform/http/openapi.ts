import swagger from '@fastify/swagger'
import type { FastifyInstance } from 'fastify'
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod'
import { apiPrefix } from '@shared/transport'
import { version } from '../../../../package.json'

/** Collects the routes that are added after it, and serves their description. */
export async function serveOpenApi(api: FastifyInstance): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Hanout',
        version,
        description: 'Amounts are dirhams, times are UTC, and days are Moroccan.',
      },
      servers: [{ url: apiPrefix }],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  })
  api.get('/openapi.json', { config: { access: 'anyone' }, schema: { hide: true } }, async () =>
    api.swagger(),
  )
}
