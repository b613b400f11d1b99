import type { OfficeHost } from '@renderer/host/host'
import type { OfficeApi } from '../office-api'
import { openCatalog } from './catalog'
import { couponCalls } from './coupons'
import { exchange, oneOf, readAnswer, unsupported } from './exchange'
import { orderCalls } from './orders'
import { PictureShelf, type ShelfStorage, shelfStorageOf } from './picture-shelf'
import { productWriter } from './products'
import { existingPublicApi } from './public-api'
import { readUser } from './read'
import { groupCalls, subCategoryCalls } from './taxonomy'
import * as wire from './wire'

export { isSignedOut } from './exchange'

/** Everything that staff can ask of an existing `singular` server, in the same terms as of Hanout. */
export function existingOfficeApi(
  host: OfficeHost,
  url: string,
  storage: ShelfStorage = shelfStorageOf(url),
): OfficeApi {
  const catalog = openCatalog(host)
  const open = existingPublicApi(host, url, catalog)
  const shelf = new PictureShelf(storage)
  const writer = productWriter(catalog, shelf)

  return {
    ...open,
    capabilities: [],

    session: {
      me: async () =>
        readUser(await exchange(host, { method: 'GET', path: '/users/getMe' }, oneOf(wire.user))),
      signIn: async (credentials) => readUser(readAnswer(await host.signIn(credentials), oneOf(wire.user))),
      setUpShop: unsupported,
    },

    products: { ...open.products, ...writer },
    productsIn: () => writer,
    categories: groupCalls(catalog, 'categories', shelf),
    brands: groupCalls(catalog, 'brands', shelf),
    subCategories: subCategoryCalls(catalog),
    coupons: couponCalls(host),
    editMany: unsupported,
    orders: orderCalls(host),
    desk: {
      counts: unsupported,
      quote: unsupported,
      enter: unsupported,
      edit: unsupported,
      timeline: unsupported,
      addNote: unsupported,
    },

    reviews: { list: unsupported, get: unsupported, setSelectionHidden: unsupported },
    imports: {
      upload: unsupported,
      check: unsupported,
      run: unsupported,
      cancel: unsupported,
      read: unsupported,
      lines: unsupported,
      downloadBadRows: unsupported,
      forget: unsupported,
    },
    papers: {
      letterhead: unsupported,
      shipments: unsupported,
      currentInvoices: unsupported,
      selectedInvoices: unsupported,
      invoicesOf: unsupported,
      listInvoices: unsupported,
      planInvoices: unsupported,
      issueInvoices: unsupported,
      issueInvoice: unsupported,
      replaceInvoice: unsupported,
      saveWorkbook: unsupported,
    },
    settings: { read: unsupported, update: unsupported, sendTestMail: unsupported },
    activity: {
      list: unsupported,
      get: unsupported,
      changes: unsupported,
      staff: unsupported,
      undo: unsupported,
    },
    couriers: {
      list: unsupported,
      get: unsupported,
      create: unsupported,
      update: unsupported,
      remove: unsupported,
      balances: unsupported,
      parcels: unsupported,
      retrack: unsupported,
      settle: unsupported,
      candidates: unsupported,
      handOver: unsupported,
      handOvers: unsupported,
      downloadSheet: unsupported,
      statements: unsupported,
      checkStatement: unsupported,
      importStatement: unsupported,
    },
    calls: {
      queue: unsupported,
      next: unsupported,
      renew: unsupported,
      record: unsupported,
      release: unsupported,
    },
    customers: { list: unsupported, get: unsupported, blacklist: unsupported },
    personalData: { find: unsupported, download: unsupported, erase: unsupported },
    backups: {
      read: unsupported,
      start: unsupported,
      cancel: unsupported,
      plan: unsupported,
      download: unsupported,
    },
    reports: { waiting: unsupported, sales: unsupported },
    staff: {
      list: unsupported,
      get: unsupported,
      create: unsupported,
      update: unsupported,
      setPassword: unsupported,
      changeOwnPassword: unsupported,
      sessions: unsupported,
      endSessions: unsupported,
    },
    bulk: { preview: unsupported, apply: unsupported, generateCoupons: unsupported },
    warehouse: {
      identify: unsupported,
      goods: unsupported,
      pickList: unsupported,
      pack: unsupported,
      takeBack: unsupported,
      setRefund: unsupported,
      levels: unsupported,
      lowStock: unsupported,
      setThreshold: unsupported,
      movements: unsupported,
      adjust: unsupported,
      receive: unsupported,
      applyCount: unsupported,
    },

    exportList: unsupported,

    uploadPicture: (picture) => shelf.add(picture),
    pictureNameOn: (product, name) => shelf.nameAmong(name, product.pictures),
  }
}
