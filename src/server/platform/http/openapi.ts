import type { FastifyInstance, RouteOptions } from 'fastify'

/** Collects the routes that are added after it, and describes them when first asked: most runs never are. */
export function serveOpenApi(api: FastifyInstance): void {
  const routes: RouteOptions[] = []
  let document: Promise<object> | undefined

  api.get('/openapi.json', { config: { access: 'anyone' } }, async () => {
    const { describeRoutes } = await import('./openapi-document')
    document ??= describeRoutes(routes)
    return document
  })
  api.addHook('onRoute', ({ method, url, config, handler }) => {
    routes.push({ method, url, config, handler })
  })
}
