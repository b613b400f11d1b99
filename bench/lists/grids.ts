/** What each grid of the office lets one sort, filter and search by, as the queries that it sends. */
import { addDays, shopDay, startOfShopDay } from '@shared/calendar'
import type { WireList } from '@shared/contract/common'
import { orderSources } from '@shared/models'
import { orderStatuses } from '@shared/order-status'
import { parcelStates } from '@shared/parcels'
import { figures } from '@shared/reports'
import type { Client } from '../client'

export interface Grid {
  path: string
  /** The first is the one that the grid opens with. */
  sorts: string[]
  filters: string[]
  /** Rare words, common ones, and the first letters typed, which match nearly every row. */
  keywords: string[]
  /** Besides each filter and keyword under another sort. */
  combinations?: string[]
}

const each = (name: string, values: readonly (string | number | boolean)[]): string[] =>
  values.map((value) => `${name}=${value}`)

const daysAgo = (days: number): string => addDays(shopDay(new Date()), -days)
const periods = each('createdAt[gte]', [daysAgo(0), daysAgo(6), daysAgo(29)])
const thisMonth = `createdAt[gte]=${daysAgo(29)}&createdAt[lte]=${daysAgo(0)}`

export async function gridsOf(admin: Client): Promise<Record<string, Grid>> {
  const firstOf = async (path: string): Promise<string> =>
    (await admin.get<WireList<{ _id: string }>>(path)).data[0]?._id ?? ''
  const category = `category=${await firstOf('/categories')}`
  const courier = await firstOf('/couriers')

  return {
    products: {
      path: '/products',
      sorts: [
        'createdAt',
        'title',
        'sku',
        'price',
        'quantity',
        'sold',
        'ratingsAverage',
        'status',
        'updatedAt',
      ],
      filters: [
        category,
        `brand=${await firstOf('/brand')}`,
        ...each('status', ['active', 'draft', 'archived']),
        'quantity[gte]=1',
        'quantity[gte]=1&quantity[lte]=5',
        'quantity[lte]=0',
        'price[gte]=100&price[lte]=2000',
      ],
      keywords: ['tagine', 'oud', 'théière inox', 'عطر', '611', 'nothing-like-it', 'with', 'hp', 'a', 'an'],
      combinations: [`${category}&status=active&quantity[gte]=1`, 'keyword=oud&status=active&sort=price'],
    },
    orders: {
      path: '/orders',
      sorts: ['createdAt', 'customer', 'number', 'city', 'totalOrderPrice', 'status'],
      filters: [
        'status=new&isAwaitingCard=false',
        ...each('status', orderStatuses.slice(1)),
        ...each('source', orderSources),
        ...each('isPaid', [true, false]),
        'isAwaitingCard=true',
        'cardState[in][]=late&cardState[in][]=wrong-amount',
        ...each('paymentMethodType', ['cash', 'card']),
        ...periods,
      ],
      keywords: ['#1234', 'casablanca', 'khadija', 'el amrani', 'fatima', '0612', '+212 6', 'example', 'a'],
      // Where the figures of Today lead.
      combinations: [
        ...each('figure', figures),
        `figure=placed&city=Rabat`,
        `figure=sold&product=${await firstOf('/products?sort=-sold')}`,
        ...['courier', 'deliveredBy', 'refusedWith'].map((name) => `${name}=${courier}`),
      ].map((figure) => `${figure}&${thisMonth}`),
    },
    customers: {
      path: '/customers',
      sorts: ['lastOrderAt', 'name', 'city', 'orderCount', 'deliveries', 'refusals', 'refusalRate', 'spent'],
      filters: ['orderCount[gt]=1', 'refusals[gt]=0', 'isBlacklisted=true'],
      keywords: ['khadija', 'el amrani', '0612', 'a'],
    },
    parcels: {
      path: '/parcels',
      sorts: ['createdAt', 'due', 'owed', 'owedSince'],
      filters: [
        `courier=${courier}`,
        `statement=${await firstOf('/statements')}`,
        ...each('state', parcelStates),
        ...each('owedSince[lt]', [startOfShopDay(daysAgo(-1)), startOfShopDay(daysAgo(7))]),
      ],
      keywords: ['AE1234', '5678', 'cm'],
    },
    reviews: {
      path: '/review',
      sorts: ['createdAt', 'ratings'],
      filters: [...each('ratings', [1, 5]), ...each('isHidden', [true, false])],
      keywords: ['dented', 'a'],
    },
    invoices: {
      path: '/invoices',
      sorts: ['createdAt', 'total'],
      filters: [...each('kind', ['invoice', 'creditNote']), `day[gte]=${daysAgo(29)}&day[lte]=${daysAgo(0)}`],
      keywords: ['el amrani', 'a'],
    },
    activity: {
      path: '/activity',
      sorts: ['createdAt'],
      filters: ['entity=order', `user=${await firstOf('/staff?sort=createdAt')}`, ...periods],
      keywords: ['#1234', 'tagine', 'el amrani', 'a'],
    },
    coupons: {
      path: '/coupon',
      sorts: ['createdAt', 'name', 'discount', 'expire', 'uses'],
      filters: [],
      keywords: ['aid'],
    },
    categories: { path: '/categories', sorts: ['name'], filters: [], keywords: [] },
    brands: { path: '/brand', sorts: ['name'], filters: [], keywords: [] },
    'sub-categories': { path: '/subCategories', sorts: ['name'], filters: [], keywords: [] },
    'hand-overs': { path: '/hand-overs', sorts: ['createdAt'], filters: [], keywords: [] },
    statements: { path: '/statements', sorts: ['createdAt'], filters: [], keywords: [] },
  }
}
