import {
  ApartmentOutlined,
  AuditOutlined,
  CameraOutlined,
  CreditCardOutlined,
  DatabaseOutlined,
  FileTextOutlined,
  HomeOutlined,
  MailOutlined,
  ShopOutlined,
  TruckOutlined,
} from '@ant-design/icons'
import { useCanShare } from '../sharing/use-can-share'

/** Each has its own address under /admin/settings, and its own form. */
export const settingsSections = [
  { path: 'shop', icon: <ShopOutlined />, load: async () => (await import('./shop-section')).ShopSection },
  { path: 'home', icon: <HomeOutlined />, load: async () => (await import('./home-section')).HomeSection },
  {
    path: 'delivery',
    icon: <TruckOutlined />,
    load: async () => (await import('./delivery-section')).DeliverySection,
  },
  {
    path: 'invoices',
    icon: <AuditOutlined />,
    load: async () => (await import('./invoices-section')).InvoicesSection,
  },
  {
    path: 'legal',
    icon: <FileTextOutlined />,
    load: async () => (await import('./legal-section')).LegalSection,
  },
  { path: 'mail', icon: <MailOutlined />, load: async () => (await import('./mail-section')).MailSection },
  {
    path: 'card',
    icon: <CreditCardOutlined />,
    load: async () => (await import('./card-section')).CardSection,
  },
  {
    path: 'photos',
    icon: <CameraOutlined />,
    load: async () => (await import('./photos-section')).PhotosSection,
  },
  {
    path: 'backups',
    icon: <DatabaseOutlined />,
    load: async () => (await import('../backups/backups-section')).BackupsSection,
  },
  {
    path: 'sharing',
    icon: <ApartmentOutlined />,
    load: async () => (await import('../sharing/sharing-section')).SharingSection,
  },
] as const

/** The sections that this computer can offer. */
export function useSettingsSections() {
  const canShare = useCanShare()
  return settingsSections.filter(({ path }) => path !== 'sharing' || canShare)
}
