/** What each address of the storefront says about itself to search engines and in shared links. */
import type { Language } from '@shared/languages'
import type { PictureFolder } from '@shared/models'
import { formatMoney } from '@shared/money'
import { picturePath } from '@shared/pictures'
import { type Settings, textIn } from '@shared/settings'
import { allGroupsPath, type GroupKind, groupPath, legalPaths, productPath } from '@shared/storefront-paths'
import { findProducts } from '../catalog/product-queries'
import { wordsIn } from '../locales/words'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { productData } from './product-data'

export interface Visit {
  db: Db
  settings: Settings
  origin: string
  language: Language
}

export interface PageSummary {
  /** The page's one true address, without the origin. */
  path: string
  /** Without the shop's name, which is all the title that the home page has. */
  title?: string
  description: string
  pictureUrl?: string
  /** For JSON-LD. */
  structuredData?: object
}

/** Large enough for a full-width preview, and small enough for WhatsApp to fetch. */
const sharedWidth = 800

function pictureUrl({ origin }: Visit, folder: PictureFolder, file?: string | null): string | undefined {
  return file ? origin + picturePath(folder, file, sharedWidth) : undefined
}

/** The logo, or else the picture of a promotion, or else that of the first category. */
async function shopPictureUrl(visit: Visit): Promise<string | undefined> {
  const { logo, promotions } = visit.settings
  const chosen = logo ?? promotions.find((promotion) => promotion.picture)?.picture
  if (chosen) return pictureUrl(visit, 'categories', chosen)
  const category = await visit.db
    .selectFrom('categories')
    .select('picture')
    .where(notDeleted)
    .where('picture', 'is not', null)
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst()
  return pictureUrl(visit, 'categories', category?.picture)
}

async function summariseProduct(visit: Visit, id: string): Promise<PageSummary | undefined> {
  // As a visitor, whoever asks: a link preview must not show a draft.
  const [product] = await findProducts(visit.db, [id], null)
  if (!product) return undefined
  const price = formatMoney(product.priceCentimes, visit.language)
  return {
    path: productPath(id),
    title: product.title,
    description: [price, product.description].filter(Boolean).join(' · '),
    pictureUrl: pictureUrl(visit, 'products', product.pictures[0]) ?? (await shopPictureUrl(visit)),
    structuredData: productData(product, visit.origin),
  }
}

async function summariseGroup(visit: Visit, kind: GroupKind, id: string): Promise<PageSummary | undefined> {
  const group = await visit.db
    .selectFrom(kind)
    .select(['name', 'picture'])
    .where('id', '=', id)
    .where(notDeleted)
    .executeTakeFirst()
  if (!group) return undefined
  return {
    path: groupPath(kind, id),
    title: group.name,
    description: wordsIn(visit.language)('page.group', { name: group.name, shop: visit.settings.name }),
    pictureUrl: pictureUrl(visit, kind, group.picture) ?? (await shopPictureUrl(visit)),
  }
}

const fixedTitles = new Map([
  ['/', undefined],
  ['/products', 'page.products'],
  [allGroupsPath.categories, 'page.categories'],
  [allGroupsPath.brands, 'page.brands'],
  [legalPaths.terms, 'page.terms'],
  [legalPaths.privacy, 'page.privacy'],
] as const)

export const fixedPaths: string[] = [...fixedTitles.keys()]

async function summariseFixedPage(visit: Visit, path: string): Promise<PageSummary | undefined> {
  if (!fixedTitles.has(path)) return undefined
  const { settings, language } = visit
  const words = wordsIn(language)
  const titleKey = fixedTitles.get(path)
  const title = titleKey && words(titleKey)
  const about = textIn(language, settings.tagline) || words('page.shop', { shop: settings.name })
  return {
    path,
    title,
    description: [title, about].filter(Boolean).join(' · '),
    pictureUrl: await shopPictureUrl(visit),
  }
}

/** Undefined where a visitor would find nothing. `path` is in lower case, without a closing slash. */
export function summarisePage(visit: Visit, path: string): Promise<PageSummary | undefined> {
  const id = path.slice(path.lastIndexOf('/') + 1)
  if (path === productPath(id)) return summariseProduct(visit, id)
  if (path === groupPath('categories', id)) return summariseGroup(visit, 'categories', id)
  if (path === groupPath('brands', id)) return summariseGroup(visit, 'brands', id)
  return summariseFixedPage(visit, path)
}
