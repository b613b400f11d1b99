import cookie from '@fastify/cookie'
import Fastify, { type FastifyInstance } from 'fastify'
import { limits } from '@shared/limits'
import { apiPrefix } from '@shared/transport'
import { guardRoutes } from './accounts/access'
import { recoveryRoutes } from './accounts/recovery-routes'
import { sessionRoutes, userRoutes } from './accounts/routes'
import { staffRoutes } from './accounts/staff-routes'
import { userByIdRoutes } from './accounts/user-by-id-routes'
import { activityRoutes } from './activity/routes'
import { addressRoutes } from './addresses/routes'
import { startBackups } from './backups/keeper'
import { backupRoutes } from './backups/routes'
import type { BackupTiming } from './backups/runner'
import { callRoutes } from './calls/routes'
import { cartRoutes, wishlistRoutes } from './cart/routes'
import { productRoutes } from './catalog/product-routes'
import { taxonomyRoutes } from './catalog/taxonomy-routes'
import { couponRoutes } from './coupons/routes'
import { courierRoutes } from './couriers/routes'
import { customerRoutes } from './customers/routes'
import type { RecentLog } from './diagnostics/recent-log'
import { diagnosticsRoutes } from './diagnostics/routes'
import { eventRoutes, startEventFeed } from './events/routes'
import { exportRoutes } from './export/routes'
import { importRoutes } from './import/routes'
import { SharedImports } from './import/shared-imports'
import { deskRoutes } from './orders/desk-routes'
import { invoiceRoutes } from './invoices/routes'
import { orderRoutes } from './orders/routes'
import { paperRoutes } from './papers/routes'
import { packingRoutes } from './packing/routes'
import { serveProviderRoutes } from './payments/provider-routes'
import { paymentRoutes } from './payments/routes'
import { Api, schemasUnchecked } from './platform/http/api'
import { acceptBodies } from './platform/http/bodies'
import { forbidCaching, setBrowserRules } from './platform/http/browser-rules'
import { answerFailure, unknownRoute } from './platform/http/failures'
import { answerHeads, headRoutedAsGet } from './platform/http/head-requests'
import { serveOpenApi } from './platform/http/openapi'
import type { Peers } from './platform/peers/peers'
import { servePictures } from './platform/pictures/routes'
import { minuteMs } from './platform/time'
import { privacyRoutes } from './privacy/routes'
import { returnRoutes } from './returns/routes'
import { reportRoutes } from './reports/routes'
import { reviewRoutes } from './reviews/routes'
import { settingsRoutes, shopRoutes } from './settings/routes'
import type { Shop } from './shop'
import { workbookRoutes } from './workbook/routes'
import { stockRoutes } from './stock/routes'

export interface AppOptions {
  log: RecentLog
  peers: Peers
  /** The folder of the built pages. Without it, only the API and the pictures are served. */
  webRoot?: string
  /** The origin at which the world reaches the shop, where that differs from what requests say. */
  publicUrl?: string
  /** Other sites whose pages may call the API, with a bearer token. */
  allowedOrigins?: string[]
  /** The addresses of proxies whose `X-Forwarded-For` is believed. */
  trustProxy?: string[]
  backupTiming?: BackupTiming
}

async function serveApi(
  scope: FastifyInstance,
  shop: Shop,
  { log, peers, publicUrl, allowedOrigins = [], backupTiming }: AppOptions,
): Promise<void> {
  forbidCaching(scope)
  guardRoutes(scope, shop, log, publicUrl)
  serveOpenApi(scope)

  const api = new Api(scope, shop, publicUrl)
  shopRoutes(api)
  settingsRoutes(api)
  sessionRoutes(api, peers)
  recoveryRoutes(api)
  userRoutes(api)
  userByIdRoutes(api)
  addressRoutes(api)
  staffRoutes(api)
  taxonomyRoutes(api)
  productRoutes(api)
  reviewRoutes(api)
  wishlistRoutes(api)
  cartRoutes(api)
  couponRoutes(api)
  courierRoutes(api)
  orderRoutes(api)
  callRoutes(api)
  customerRoutes(api)
  privacyRoutes(api)
  diagnosticsRoutes(api, log)
  reportRoutes(api)
  deskRoutes(api)
  invoiceRoutes(api)
  paperRoutes(api)
  workbookRoutes(api)
  packingRoutes(api)
  returnRoutes(api)
  stockRoutes(api)
  paymentRoutes(api, allowedOrigins)
  activityRoutes(api)
  eventRoutes(api, startEventFeed(scope, shop, log))
  exportRoutes(api)
  backupRoutes(api, startBackups(scope, shop, { log, peers, timing: backupTiming }))

  const imports = new SharedImports(shop, log, peers)
  scope.addHook('onClose', () => imports.close())
  importRoutes(api, imports)
}

export async function createApp(shop: Shop, options: AppOptions): Promise<FastifyInstance> {
  const { log, webRoot, allowedOrigins = [] } = options
  const app = Fastify({
    bodyLimit: limits.body.publicBytesMax,
    requestTimeout: limits.requestMinutes * minuteMs,
    http: { maxHeaderSize: limits.headersBytesMax },
    schemaController: schemasUnchecked,
    ...headRoutedAsGet,
    trustProxy: options.trustProxy,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
    frameworkErrors: (error, request, reply) => answerFailure(log, error, request, reply),
  })
  answerHeads(app)
  app.decorateRequest('caller', null)
  app.setErrorHandler((error, request, reply) => answerFailure(log, error, request, reply))

  await setBrowserRules(app, allowedOrigins)
  // The desktop's own shop serves no pages and no other computer, and starts sooner without their code.
  if (webRoot) await (await import('./platform/http/compression')).compressAnswers(app)
  await app.register(cookie)
  await acceptBodies(app)
  await app.register((scope) => serveApi(scope, shop, options), { prefix: apiPrefix })
  await app.register((scope) => serveProviderRoutes(scope, shop, options.publicUrl))
  servePictures(app, shop.pictures)
  if (webRoot) {
    const { servePages } = await import('./pages/routes')
    await servePages(app, shop, { webRoot, publicUrl: options.publicUrl })
  }
  app.setNotFoundHandler((request) => Promise.reject(unknownRoute(request)))
  return app
}
