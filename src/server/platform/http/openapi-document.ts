import swagger from '@fastify/swagger'
import Fastify, { type RouteOptions } from 'fastify'
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod'
import { apiPrefix } from '@shared/transport'
import { version } from '../../../../package.json'
import { schemasUnchecked } from './api'

/** The plugin learns routes only as they are added, so they are added again, to a server that never listens. */
export async function describeRoutes(routes: RouteOptions[]): Promise<object> {
  const copy = Fastify({ schemaController: schemasUnchecked })
  await copy.register(swagger, {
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
  for (const route of routes) copy.route({ ...route, schema: route.config?.describe?.() })
  await copy.ready()
  return copy.swagger()
}
