import { capabilities, type Capability } from '@shared/capabilities'
import type { ShopSetup, WireUser } from '@shared/contract/accounts'
import type { WireReview } from '@shared/contract/catalog'
import type { WireCoupon } from '@shared/contract/coupons'
import { fieldsFromWire } from '@shared/contract/field-names'
import type { WireOrder } from '@shared/contract/orders'
import type { WireSettingsOverview } from '@shared/contract/settings'
import type {
  Coupon,
  CouponFields,
  Group,
  Order,
  ProductFields,
  Review,
  SubCategory,
  User,
} from '@shared/models'
import type { OrderStatus, StepDetails } from '@shared/order-status'
import type { Secrets, Settings, SettingsOverview } from '@shared/settings'
import type { ApiRequest, ApiResult, Upload } from '@shared/transport'
import type { Credentials, DownloadOptions, OfficeHost, RequestOptions } from '@renderer/host/host'
import { activityCalls } from './activity-calls'
import { backupCalls } from './backups'
import { bulkCalls } from './bulk-calls'
import { callQueueCalls } from './call-queue'
import { call, pathOf, reader, unwrap } from './client'
import { couriersApi } from './couriers'
import { deskCalls } from './desk-calls'
import { customerCalls } from './customers'
import { actOnSelection, editMany, editor, putChanges, type RowChange, type Saved } from './editor'
import { exportList, type ListExport } from './export-list'
import { importsApi } from './imports'
import type {
  CouponQuery,
  GroupQuery,
  OrderQuery,
  ProductQuery,
  ReviewQuery,
  Selection,
  SubCategoryQuery,
} from './list-query'
import { papersApi } from './papers'
import { catalog, publicApi } from './public-api'
import { warehouseCalls } from './warehouse-calls'
import { personalDataCalls } from './personal-data'
import { reportCalls } from './reports'
import { staffCalls } from './staff'
import { readCoupon, readOrder, readReview, readUser } from './wire'

export type GroupFields = Pick<Group, 'name' | 'picture'>
export type EditableRecords = 'products' | 'coupons' | 'categories' | 'subCategories' | 'brands'
export type SubCategoryFields = Pick<SubCategory, 'name' | 'categoryId'>

const coupons = { entity: 'coupon', path: '/coupon', read: readCoupon } as const
const orders = { entity: 'order', path: '/orders', read: readOrder } as const
const reviews = { entity: 'review', path: '/review', read: readReview } as const

const userOf = (result: ApiResult): User => readUser(unwrap<{ data: WireUser }>(result, 'staff').body.data)

export type OfficeApi = ReturnType<typeof officeApi>

/** Everything that staff can ask of the shop. */
export function officeApi(host: OfficeHost) {
  const open = publicApi(host)

  async function changeOrder(id: string, step: string, json?: object): Promise<Saved> {
    const path = `${pathOf(orders.path, id)}/${step}`
    const { activityId } = await call(host, 'order', { method: 'PUT', path, json })
    return { activityId }
  }

  return {
    ...open,
    capabilities: capabilities as readonly Capability[],

    session: {
      me: async (): Promise<User> => userOf(await host.request({ method: 'GET', path: '/users/getMe' })),
      signIn: async (credentials: Credentials): Promise<User> => userOf(await host.signIn(credentials)),
      setUpShop: async (setup: ShopSetup): Promise<User> => userOf(await host.setUpShop(setup)),
    },

    products: {
      ...open.products,
      ...editor<ProductFields, ProductQuery>(host, catalog.products),
    },
    /** The same edits, joined into a batch that is undone as one. */
    productsIn: (batch: string) =>
      editor<ProductFields, ProductQuery>(
        { ...host, request: (request, options) => host.request({ ...request, batch }, options) },
        catalog.products,
      ),
    categories: { ...open.categories, ...editor<GroupFields, GroupQuery>(host, catalog.categories) },
    brands: { ...open.brands, ...editor<GroupFields, GroupQuery>(host, catalog.brands) },
    subCategories: {
      ...open.subCategories,
      ...editor<SubCategoryFields, SubCategoryQuery>(host, catalog.subCategories),
    },
    coupons: {
      ...reader<CouponQuery, WireCoupon, Coupon>(host, coupons),
      ...editor<CouponFields, CouponQuery>(host, coupons),
    },
    editMany: (records: EditableRecords, rows: RowChange[]) =>
      editMany(host, records === 'coupons' ? coupons : catalog[records], rows),

    orders: {
      ...reader<OrderQuery, WireOrder, Order>(host, orders),
      markPaid: (id: string) => changeOrder(id, 'pay'),
      markDelivered: (id: string) => changeOrder(id, 'deliver'),
      setStatus: (id: string, status: OrderStatus, details?: StepDetails) =>
        changeOrder(id, 'status', { status, ...details }),
      resolveCard: (id: string, resolution: 'accept' | 'refunded') => changeOrder(id, 'card', { resolution }),
      markSelectionPaid: (selection: Selection<OrderQuery>, options?: { skipRefused: boolean }) =>
        actOnSelection(host, orders, selection, { action: 'pay', ...options }),
      setSelectionStatus: (
        selection: Selection<OrderQuery>,
        status: OrderStatus,
        options?: StepDetails & { skipRefused: boolean },
      ) => actOnSelection(host, orders, selection, { action: 'status', status, ...options }),
    },
    desk: deskCalls(host),

    reviews: {
      ...reader<ReviewQuery, WireReview, Review>(host, reviews),
      setSelectionHidden: (selection: Selection<ReviewQuery>, isHidden: boolean) =>
        actOnSelection(host, reviews, selection, { action: isHidden ? 'hide' : 'show' }),
    },

    imports: importsApi(host),
    papers: papersApi(host),

    settings: {
      async read(signal?: AbortSignal): Promise<SettingsOverview> {
        const request = { method: 'GET', path: '/settings' } as const
        const { data } = (await call<{ data: WireSettingsOverview }>(host, 'shop', request, { signal })).body
        return { ...data, settings: fieldsFromWire('shop', data.settings) as object as Settings }
      },
      /** A secret that is left out stays as it is; null removes it. */
      update: (fields: Partial<Settings & Secrets>, seen: Settings): Promise<Saved> =>
        putChanges<Settings & Secrets>(host, 'shop', '/settings', fields, seen),
      async sendTestMail(): Promise<void> {
        await call(host, 'shop', { method: 'POST', path: '/settings/test-mail' })
      },
    },

    activity: activityCalls(host),
    backups: backupCalls(host),
    bulk: bulkCalls(host),
    warehouse: warehouseCalls(host),
    couriers: couriersApi(host),
    calls: callQueueCalls(host),
    customers: customerCalls(host),
    personalData: personalDataCalls(host),
    reports: reportCalls(host),
    staff: staffCalls(host),

    exportList: (list: ListExport, options?: DownloadOptions) => exportList(host, list, options),

    /** Stores a picture and gives the name by which a product, category or brand can use it. */
    async uploadPicture(picture: Upload, options?: RequestOptions): Promise<string> {
      const request: ApiRequest = { method: 'POST', path: '/pictures', form: [['image', picture]] }
      return (await call<{ data: { name: string } }>(host, 'product', request, options)).body.data.name
    },
    /** What an uploaded picture is called on a product that has it. Hanout never renames one. */
    pictureNameOn: async (_product: Pick<ProductFields, 'pictures'>, name: string): Promise<string> => name,
  }
}
