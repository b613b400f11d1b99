import type { Storefront } from '@shared/settings'
import { findMailServer } from '../mail/mail-server'
import { offeredProvider } from '../payments/providers'
import { notDeleted } from '../platform/lists/list'
import type { Shop } from '../shop'
import { readSettings } from './settings'

/** What shoppers may know of the settings. Whatever leads to a deleted category is left out. */
export async function readStorefront(shop: Shop): Promise<Storefront> {
  const db = shop.database.read
  const settings = await readSettings(db)
  const categories = await db.selectFrom('categories').select('id').where(notDeleted).execute()
  const exists = (id: string | null): boolean =>
    id === null || categories.some((category) => category.id === id)
  const { banner } = settings

  return {
    name: settings.name,
    isDemo: settings.isDemo,
    tagline: settings.tagline,
    logo: settings.logo,
    phone: settings.phone,
    socialLinks: settings.socialLinks,
    promotions: settings.promotions.filter((promotion) => exists(promotion.categoryId)),
    sectionCategoryIds: settings.sectionCategoryIds.filter(exists),
    banner: banner && exists(banner.categoryId) ? banner : null,
    deliveryFeeCentimes: settings.deliveryFeeCentimes,
    cityFeesCentimes: settings.cityFeesCentimes,
    freeDeliveryFromCentimes: settings.freeDeliveryFromCentimes,
    cardProvider: (await offeredProvider(db, shop.services))?.name ?? null,
    canSendMail: (await findMailServer(db, shop.services)) !== undefined,
  }
}
