import {
  ApartmentOutlined,
  AuditOutlined,
  BarcodeOutlined,
  CameraOutlined,
  DatabaseOutlined,
  CarOutlined,
  FolderOutlined,
  HomeOutlined,
  IdcardOutlined,
  ImportOutlined,
  HistoryOutlined,
  InboxOutlined,
  PercentageOutlined,
  PhoneOutlined,
  SettingOutlined,
  ShoppingOutlined,
  StarOutlined,
  TagOutlined,
  TeamOutlined,
} from '@ant-design/icons'
import type { ParseKeys } from 'i18next'
import { type ComponentType, lazy, type ReactNode } from 'react'
import type { Capability } from '@shared/capabilities'
import { can, type Permission, type Role } from '@shared/roles'
import type { ListQuery } from '@renderer/api/list-query'
import { supports } from '../api'
import { BackupWarning } from '../backups/backup-warning'
import { DueCount } from '../confirm/due-count'
import { flaggedStates } from '../orders/card-states'
import { MailWarning } from '../settings/mail-warning'

/** Work that waits in a list: the menu counts it, and links to the list filtered to it. */
export interface Queue {
  label: ParseKeys<'office'>
  records: 'orders' | 'products'
  filters: NonNullable<ListQuery['filters']>
  /** The same filters, as the list's address spells them. */
  search: string
  /** Rare and urgent: the menu shows it only while it holds something. */
  isAlarm?: boolean
  needs?: Capability
  /** Stands in for other queues, where the server lacks this. */
  without?: Capability
}

export const homePath = '/admin'

export const menuGroups = ['sales', 'delivery', 'catalog'] as const

export interface Section {
  label: ParseKeys<'office'>
  /** `top` has no heading, and `foot` is a row of icons beside the user. */
  group: 'top' | (typeof menuGroups)[number] | 'foot'
  icon: ReactNode
  path: string
  /** How the paths of the list's drawers begin. */
  drawerPaths: string[]
  permission: Permission
  needs?: Capability
  /** The drawer that adds a record, offered as a command. */
  add?: { label: ParseKeys<'office'>; path: string; permission: Permission; needs?: Capability }
  /** Its other screens, offered as commands. */
  pages?: { label: ParseKeys<'office'>; path: string; permission?: Permission }[]
  queues?: Queue[]
  /** Shows work that is not a list's. */
  Badge?: ComponentType<{ className?: string }>
  /** Shown at the end of the menu. */
  warning?: ReactNode
}

/** The side menu and the command palette are both drawn from this list. */
const sections: Section[] = [
  {
    label: 'menu.today',
    group: 'top',
    icon: <HomeOutlined />,
    path: homePath,
    drawerPaths: [],
    permission: 'manageOrders',
    needs: 'reports',
  },
  {
    label: 'menu.orders',
    group: 'sales',
    icon: <InboxOutlined />,
    path: '/admin/allorders',
    drawerPaths: ['/admin/orders/', '/admin/neworder', '/admin/editorder/'],
    permission: 'manageOrders',
    add: { label: 'add.order', path: '/admin/neworder', permission: 'manageOrders', needs: 'order-status' },
    queues: [
      {
        label: 'menu.toConfirm',
        records: 'orders',
        filters: { status: ['new'], isAwaitingCard: false },
        search: '?status=new',
        needs: 'order-status',
      },
      {
        label: 'menu.toDeliver',
        records: 'orders',
        filters: { status: ['new'] },
        search: '?status=new',
        without: 'order-status',
      },
      {
        label: 'menu.toShip',
        records: 'orders',
        filters: { status: ['confirmed', 'packed'] },
        search: '?status=confirmed.packed',
        needs: 'order-status',
      },
      {
        label: 'menu.flagged',
        records: 'orders',
        filters: { cardState: [...flaggedStates] },
        search: '?payment=flagged',
        isAlarm: true,
        needs: 'order-status',
      },
    ],
  },
  {
    label: 'menu.pack',
    group: 'delivery',
    icon: <BarcodeOutlined />,
    path: '/admin/pack',
    drawerPaths: ['/admin/returns'],
    pages: [{ label: 'pages.returns', path: '/admin/returns' }],
    permission: 'manageOrders',
    needs: 'warehouse',
  },
  {
    label: 'menu.stock',
    group: 'delivery',
    icon: <DatabaseOutlined />,
    path: '/admin/stock',
    drawerPaths: [],
    pages: [
      { label: 'pages.receive', path: '/admin/stock/receive' },
      { label: 'pages.count', path: '/admin/stock/count' },
    ],
    permission: 'manageStock',
    needs: 'warehouse',
  },
  {
    label: 'menu.couriers',
    group: 'delivery',
    icon: <CarOutlined />,
    path: '/admin/couriers',
    drawerPaths: [],
    permission: 'manageOrders',
    needs: 'couriers',
    pages: [{ label: 'pages.statement', path: '/admin/couriers/import', permission: 'settlePayments' }],
    add: { label: 'add.handOver', path: '/admin/couriers/hand-over', permission: 'manageOrders' },
  },
  {
    label: 'menu.accounts',
    group: 'delivery',
    icon: <AuditOutlined />,
    path: '/admin/accounts',
    drawerPaths: ['/admin/accounts/'],
    permission: 'keepAccounts',
    needs: 'papers',
  },
  {
    label: 'menu.calls',
    group: 'sales',
    icon: <PhoneOutlined />,
    path: '/admin/confirm',
    drawerPaths: [],
    permission: 'manageOrders',
    needs: 'calls',
    Badge: DueCount,
  },
  {
    label: 'menu.customers',
    group: 'sales',
    icon: <TeamOutlined />,
    path: '/admin/customers',
    drawerPaths: [],
    permission: 'manageOrders',
    needs: 'customers',
  },
  {
    label: 'menu.products',
    group: 'catalog',
    icon: <ShoppingOutlined />,
    path: '/admin/allproducts',
    drawerPaths: ['/admin/addproduct', '/admin/editproduct/'],
    permission: 'enterOffice',
    add: { label: 'add.product', path: '/admin/addproduct', permission: 'createProducts' },
    queues: [
      {
        label: 'menu.drafts',
        records: 'products',
        filters: { status: ['draft'] },
        search: '?status=draft',
        needs: 'product-status',
      },
      {
        label: 'menu.outOfStock',
        records: 'products',
        filters: { status: ['active'], quantity: { lte: 0 } },
        search: '?status=active&stock=out',
      },
    ],
  },
  {
    label: 'menu.photos',
    group: 'catalog',
    icon: <CameraOutlined />,
    path: '/admin/photos',
    drawerPaths: [],
    permission: 'editPictures',
    Badge: lazy(() => import('../photos/upload/menu-progress')),
  },
  {
    label: 'menu.import',
    group: 'catalog',
    icon: <ImportOutlined />,
    path: '/admin/import',
    drawerPaths: [],
    permission: 'manageCatalog',
    needs: 'import',
  },
  {
    label: 'menu.categories',
    group: 'catalog',
    icon: <FolderOutlined />,
    path: '/admin/addcategory',
    drawerPaths: ['/admin/editcategory/'],
    permission: 'manageCatalog',
    add: { label: 'add.category', path: '/admin/addcategory', permission: 'manageCatalog' },
  },
  {
    label: 'menu.subCategories',
    group: 'catalog',
    icon: <ApartmentOutlined />,
    path: '/admin/addsubcategory',
    drawerPaths: ['/admin/editsubcategory/'],
    permission: 'manageCatalog',
    add: { label: 'add.subCategory', path: '/admin/addsubcategory', permission: 'manageCatalog' },
  },
  {
    label: 'menu.brands',
    group: 'catalog',
    icon: <TagOutlined />,
    path: '/admin/addbrand',
    drawerPaths: ['/admin/editbrand/'],
    permission: 'manageCatalog',
    add: { label: 'add.brand', path: '/admin/addbrand', permission: 'manageCatalog' },
  },
  {
    label: 'menu.coupons',
    group: 'catalog',
    icon: <PercentageOutlined />,
    path: '/admin/addcoupon',
    drawerPaths: ['/admin/editcoupon/'],
    permission: 'manageCoupons',
    add: { label: 'add.coupon', path: '/admin/addcoupon', permission: 'manageCoupons' },
  },
  {
    label: 'menu.reviews',
    group: 'catalog',
    icon: <StarOutlined />,
    path: '/admin/reviews',
    drawerPaths: [],
    permission: 'hideReviews',
    needs: 'hide-reviews',
  },
  {
    label: 'menu.activity',
    group: 'foot',
    icon: <HistoryOutlined />,
    path: '/admin/activity',
    drawerPaths: [],
    permission: 'enterOffice',
    needs: 'activity',
  },
  {
    label: 'menu.staff',
    group: 'foot',
    icon: <IdcardOutlined />,
    path: '/admin/staff',
    drawerPaths: [],
    permission: 'manageStaff',
    needs: 'staff',
    add: { label: 'add.staff', path: '/admin/staff/new', permission: 'manageStaff' },
  },
  {
    label: 'menu.settings',
    group: 'foot',
    icon: <SettingOutlined />,
    path: '/admin/settings',
    drawerPaths: [],
    permission: 'manageSettings',
    needs: 'settings',
    warning: (
      <>
        <BackupWarning />
        <MailWarning />
      </>
    ),
  },
]

const isOffered = ({ needs, without }: Queue): boolean => (without ? !supports(without) : supports(needs))

export const sectionsFor = (role: Role): Section[] =>
  sections
    .filter(({ permission, needs }) => can(role, permission) && supports(needs))
    .map((section) => ({ ...section, queues: section.queues?.filter(isOffered) }))
