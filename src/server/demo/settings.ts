import type { Product } from '@shared/models'
import { toCentimes } from '@shared/money'
import type { Promotion, Settings, Texts } from '@shared/settings'
import { hasStaff } from '../accounts/staff'
import type { Change } from '../activity/change'
import { readSettings, saveSettings } from '../settings/settings'
import { computers } from './departments/computers'
import type { Department } from './departments/department'
import { kitchenTools } from './departments/kitchen'
import { perfumes } from './departments/perfumes'
import { phones } from './departments/phones'
import { demoLegalTexts } from './legal-texts'

function promote(department: Department, title: Texts, text: Texts): Promotion {
  return { categoryId: department.id, title, text, picture: null }
}

const promotions = [
  promote(
    computers,
    { en: 'Computers', fr: 'Ordinateurs', ar: 'الحواسيب' },
    { en: 'For work, study and play', fr: 'Pour travailler, étudier et jouer', ar: 'للعمل والدراسة واللعب' },
  ),
  promote(
    kitchenTools,
    { en: 'Kitchen tools', fr: 'Cuisine', ar: 'أدوات المطبخ' },
    {
      en: 'From tagine to mint tea',
      fr: 'Du tajine au thé à la menthe',
      ar: 'من الطاجين إلى الشاي بالنعناع',
    },
  ),
  promote(
    perfumes,
    { en: 'Perfumes', fr: 'Parfums', ar: 'العطور' },
    { en: 'A scent for every day', fr: 'Un parfum pour chaque jour', ar: 'عطر لكل يوم' },
  ),
  promote(
    phones,
    { en: 'Phones', fr: 'Téléphones', ar: 'الهواتف' },
    { en: 'Stay close to your people', fr: 'Restez près des vôtres', ar: 'ابقَ قريبًا من أحبابك' },
  ),
]

const halfPriceBanner = promote(
  computers,
  {
    en: 'Up to 50% off electronics',
    fr: 'Jusqu’à 50 % de remise sur l’électronique',
    ar: 'خصم حتى 50% على الإلكترونيات',
  },
  { en: 'While stocks last', fr: 'Dans la limite des stocks', ar: 'حتى نفاد المخزون' },
)

const isHalfPriceComputer = ({ categoryId, priceCentimes, compareAtCentimes }: Product): boolean =>
  categoryId === computers.id && compareAtCentimes !== null && priceCentimes * 2 <= compareAtCentimes

function demoSettings(catalog: Product[]): Partial<Settings> {
  return {
    ...demoLegalTexts,
    tagline: {
      en: 'Computers, kitchen tools, perfumes and phones, delivered across Morocco.',
      fr: 'Ordinateurs, cuisine, parfums et téléphones, livrés partout au Maroc.',
      ar: 'حواسيب وأدوات مطبخ وعطور وهواتف، مع التوصيل إلى جميع أنحاء المغرب.',
    },
    phone: '05 00 00 00 00',
    promotions,
    sectionCategoryIds: [computers.id, kitchenTools.id],
    // A demo of very few products has no such offer.
    banner: catalog.some(isHalfPriceComputer) ? halfPriceBanner : null,
    deliveryFeeCentimes: toCentimes(45),
    cityFeesCentimes: { Casablanca: toCentimes(20), Rabat: toCentimes(30), Marrakech: toCentimes(35) },
    freeDeliveryFromCentimes: toCentimes(1000),
    cardProvider: 'practice',
    // Plainly made up, so that no demo invoice passes for a real company's.
    legalName: 'Souk Atlas (démonstration)',
    legalForm: 'SARL au capital de 100 000 DH',
    legalAddress: '1 rue de l’Exemple, Casablanca',
    ice: '000000000000000',
    taxId: '00000000',
    professionalTax: '00000000',
    tradeRegister: '000000 Casablanca',
  }
}

/** Gives the settings as they then stand. A shop that someone has set up keeps its name, and all that they set. */
export async function addSettings(change: Change, catalog: Product[]): Promise<Settings> {
  const { tx } = change
  const own = await tx.selectFrom('settings').select('key').execute()
  const unset = Object.entries(demoSettings(catalog)).filter(([name]) => !own.some(({ key }) => key === name))
  const name = (await hasStaff(tx)) ? {} : { name: 'Souk Atlas' }
  await saveSettings(change, { ...Object.fromEntries(unset), ...name, isDemo: true })
  return readSettings(tx)
}
