import {
  AuditOutlined,
  BarcodeOutlined,
  CameraOutlined,
  CarOutlined,
  DatabaseOutlined,
  FolderOutlined,
  HistoryOutlined,
  HomeOutlined,
  IdcardOutlined,
  InboxOutlined,
  PercentageOutlined,
  PhoneOutlined,
  SettingOutlined,
  ShoppingOutlined,
  StarOutlined,
  TeamOutlined,
} from '@ant-design/icons'
import type { ParseKeys } from 'i18next'
import { type ComponentType, lazy, type ReactNode } from 'react'
import type { Capability } from '@shared/capabilities'
import { can, type Permission, type Role } from '@shared/roles'
import { supports } from '../api'
import { DueCount } from '../confirm/due-count'
import { isOffered, orderQueues, productQueues, type Queue } from './queues'

export const homePath = '/admin'

export const menuGroups = ['sales', 'delivery', 'catalog'] as const

interface Destination {
  label: ParseKeys<'office'>
  path: string
  permission?: Permission
  needs?: Capability
}

export interface Section extends Destination {
  /** `top` has no heading, and `foot` is a row of icons beside the user. */
  group: 'top' | (typeof menuGroups)[number] | 'foot'
  icon: ReactNode
  /** How the paths of its drawers begin, where they do not begin like its own or its pages'. */
  drawerPaths?: string[]
  /** Its other screens, offered as commands. */
  pages?: Destination[]
  /** The forms that add a record, offered as commands. */
  additions?: Destination[]
  queues?: Queue[]
  /** Shows work that is not a list's. */
  Badge?: ComponentType<{ className?: string }>
}

/** The side menu and the command palette are both drawn from this list, in this order. */
const sections: Section[] = [
  {
    label: 'menu.today',
    group: 'top',
    icon: <HomeOutlined />,
    path: homePath,
    permission: 'manageOrders',
    needs: 'reports',
  },
  {
    label: 'menu.orders',
    group: 'sales',
    icon: <InboxOutlined />,
    path: '/admin/allorders',
    permission: 'manageOrders',
    drawerPaths: ['/admin/orders/', '/admin/neworder', '/admin/editorder/'],
    additions: [{ label: 'add.order', path: '/admin/neworder', needs: 'order-status' }],
    queues: orderQueues,
  },
  {
    label: 'menu.calls',
    group: 'sales',
    icon: <PhoneOutlined />,
    path: '/admin/confirm',
    permission: 'manageOrders',
    needs: 'calls',
    Badge: DueCount,
  },
  {
    label: 'menu.customers',
    group: 'sales',
    icon: <TeamOutlined />,
    path: '/admin/customers',
    permission: 'manageOrders',
    needs: 'customers',
  },
  {
    label: 'menu.pack',
    group: 'delivery',
    icon: <BarcodeOutlined />,
    path: '/admin/pack',
    permission: 'manageOrders',
    needs: 'warehouse',
    pages: [{ label: 'pages.returns', path: '/admin/returns' }],
  },
  {
    label: 'menu.stock',
    group: 'delivery',
    icon: <DatabaseOutlined />,
    path: '/admin/stock',
    permission: 'manageStock',
    needs: 'warehouse',
    pages: [
      { label: 'pages.receive', path: '/admin/stock/receive' },
      { label: 'pages.count', path: '/admin/stock/count' },
    ],
  },
  {
    label: 'menu.couriers',
    group: 'delivery',
    icon: <CarOutlined />,
    path: '/admin/couriers',
    permission: 'manageOrders',
    needs: 'couriers',
    pages: [{ label: 'pages.statement', path: '/admin/couriers/import', permission: 'settlePayments' }],
    additions: [{ label: 'add.handOver', path: '/admin/couriers/hand-over' }],
  },
  {
    label: 'menu.accounts',
    group: 'delivery',
    icon: <AuditOutlined />,
    path: '/admin/accounts',
    permission: 'keepAccounts',
    needs: 'papers',
  },
  {
    label: 'menu.products',
    group: 'catalog',
    icon: <ShoppingOutlined />,
    path: '/admin/allproducts',
    drawerPaths: ['/admin/addproduct', '/admin/editproduct/'],
    pages: [{ label: 'pages.import', path: '/admin/import', permission: 'manageCatalog', needs: 'import' }],
    additions: [{ label: 'add.product', path: '/admin/addproduct', permission: 'createProducts' }],
    queues: productQueues,
  },
  {
    label: 'menu.photos',
    group: 'catalog',
    icon: <CameraOutlined />,
    path: '/admin/photos',
    permission: 'editPictures',
    Badge: lazy(() => import('../photos/upload/menu-progress')),
  },
  {
    label: 'menu.taxonomy',
    group: 'catalog',
    icon: <FolderOutlined />,
    path: '/admin/addcategory',
    permission: 'manageCatalog',
    drawerPaths: ['/admin/editcategory/', '/admin/editsubcategory/', '/admin/editbrand/'],
    pages: [
      { label: 'menu.subCategories', path: '/admin/addsubcategory' },
      { label: 'menu.brands', path: '/admin/addbrand' },
    ],
    additions: [
      { label: 'add.category', path: '/admin/addcategory' },
      { label: 'add.subCategory', path: '/admin/addsubcategory' },
      { label: 'add.brand', path: '/admin/addbrand' },
    ],
  },
  {
    label: 'menu.coupons',
    group: 'catalog',
    icon: <PercentageOutlined />,
    path: '/admin/addcoupon',
    permission: 'manageCoupons',
    drawerPaths: ['/admin/editcoupon/'],
    additions: [{ label: 'add.coupon', path: '/admin/addcoupon' }],
  },
  {
    label: 'menu.reviews',
    group: 'catalog',
    icon: <StarOutlined />,
    path: '/admin/reviews',
    permission: 'hideReviews',
    needs: 'hide-reviews',
  },
  {
    label: 'menu.activity',
    group: 'foot',
    icon: <HistoryOutlined />,
    path: '/admin/activity',
    needs: 'activity',
  },
  {
    label: 'menu.staff',
    group: 'foot',
    icon: <IdcardOutlined />,
    path: '/admin/staff',
    permission: 'manageStaff',
    needs: 'staff',
    additions: [{ label: 'add.staff', path: '/admin/staff/new' }],
  },
  {
    label: 'menu.settings',
    group: 'foot',
    icon: <SettingOutlined />,
    path: '/admin/settings',
    permission: 'manageSettings',
    needs: 'settings',
  },
]

/** The sections, and the parts of each, that this role may use and this server has. */
export function sectionsFor(role: Role): Section[] {
  const isOpen = ({ permission = 'enterOffice', needs }: Destination): boolean =>
    can(role, permission) && supports(needs)
  return sections.filter(isOpen).map((section) => ({
    ...section,
    pages: section.pages?.filter(isOpen),
    additions: section.additions?.filter(isOpen),
    queues: section.queues?.filter(isOffered),
  }))
}
