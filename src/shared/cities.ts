import type { Language } from './languages'
import { fold } from './text'

export interface City {
  /** In French, as couriers write it. Orders and delivery fees use this name. */
  name: string
  arabic: string
  variants: string[]
}

/** The larger cities, roughly by size. A shopper may also type a place that is not here. */
export const cities: City[] = [
  { name: 'Casablanca', arabic: 'الدار البيضاء', variants: ['Casa', 'Dar el Beida', 'كازا'] },
  { name: 'Rabat', arabic: 'الرباط', variants: ['Rbat'] },
  { name: 'Fès', arabic: 'فاس', variants: ['Fez', 'Fas'] },
  { name: 'Marrakech', arabic: 'مراكش', variants: ['Marrakesh', 'Kech'] },
  { name: 'Tanger', arabic: 'طنجة', variants: ['Tangier', 'Tanja'] },
  { name: 'Agadir', arabic: 'أكادير', variants: ['أغادير', 'اكادير'] },
  { name: 'Salé', arabic: 'سلا', variants: ['Sla'] },
  { name: 'Meknès', arabic: 'مكناس', variants: ['Meknas'] },
  { name: 'Oujda', arabic: 'وجدة', variants: ['Wajda'] },
  { name: 'Kénitra', arabic: 'القنيطرة', variants: ['Knitra'] },
  { name: 'Tétouan', arabic: 'تطوان', variants: ['Tetuan', 'Titwan'] },
  { name: 'Témara', arabic: 'تمارة', variants: ['Tmara'] },
  { name: 'Safi', arabic: 'آسفي', variants: ['Asfi'] },
  { name: 'Mohammedia', arabic: 'المحمدية', variants: ['Mohamedia'] },
  { name: 'El Jadida', arabic: 'الجديدة', variants: ['Jadida', 'Jdida'] },
  { name: 'Khouribga', arabic: 'خريبكة', variants: ['Khribga'] },
  { name: 'Béni Mellal', arabic: 'بني ملال', variants: ['Bni Mellal'] },
  { name: 'Nador', arabic: 'الناظور', variants: ['الناضور'] },
  { name: 'Laâyoune', arabic: 'العيون', variants: ['Layoune'] },
  { name: 'Taza', arabic: 'تازة', variants: ['تازا'] },
  { name: 'Settat', arabic: 'سطات', variants: ['Setat'] },
  { name: 'Berrechid', arabic: 'برشيد', variants: ['Berchid'] },
  { name: 'Khémisset', arabic: 'الخميسات', variants: ['Khmissat'] },
  { name: 'Inezgane', arabic: 'إنزكان', variants: ['Inzegane'] },
  { name: 'Aït Melloul', arabic: 'أيت ملول', variants: ['Ait Meloul'] },
  { name: 'Larache', arabic: 'العرائش', variants: ['Laraich'] },
  { name: 'Ksar El Kébir', arabic: 'القصر الكبير', variants: ['Ksar Lkbir'] },
  { name: 'Guelmim', arabic: 'كلميم', variants: ['Goulimine'] },
  { name: 'Berkane', arabic: 'بركان', variants: ['Berkan'] },
  { name: 'Khénifra', arabic: 'خنيفرة', variants: ['Khnifra'] },
  { name: 'Errachidia', arabic: 'الرشيدية', variants: ['Rachidia'] },
  { name: 'Ouarzazate', arabic: 'ورزازات', variants: ['Warzazat'] },
  { name: 'Essaouira', arabic: 'الصويرة', variants: ['Souira'] },
  { name: 'Al Hoceïma', arabic: 'الحسيمة', variants: ['Hoceima', 'Houceima'] },
  { name: 'Dakhla', arabic: 'الداخلة', variants: ['Ad Dakhla'] },
  { name: 'Taroudant', arabic: 'تارودانت', variants: ['Taroudannt'] },
  { name: 'Tiznit', arabic: 'تيزنيت', variants: ['تزنيت'] },
  { name: 'Sidi Kacem', arabic: 'سيدي قاسم', variants: ['Sidi Kassem'] },
  { name: 'El Kelaâ des Sraghna', arabic: 'قلعة السراغنة', variants: ['Kelaa Sraghna'] },
  { name: 'Chefchaouen', arabic: 'شفشاون', variants: ['Chaouen'] },
]

/** The form in which places are compared: accents, hyphens, spaces and articles come and go. */
export const placeKey = (place: string): string =>
  fold(place)
    .replace(/(^|[\s'-])(?:[ae]l[\s-]|ال)/g, '$1')
    .replace(/[^\p{L}\p{N}]/gu, '')

const spellingsOf = (city: City): string[] => [city.name, city.arabic, ...city.variants].map(placeKey)

/** Made when first needed, which is seldom at a launch. */
let bySpelling: Map<string, City> | undefined

function cityNamed(name: string): City | undefined {
  bySpelling ??= new Map(cities.flatMap((city) => spellingsOf(city).map((key) => [key, city] as const)))
  return bySpelling.get(placeKey(name))
}

/** The usual name of a city in any of its spellings. Any other place stays as it was typed. */
export const usualCityName = (typed: string): string => cityNamed(typed)?.name ?? typed.trim()

export const cityNameIn = (language: Language, name: string): string =>
  language === 'ar' ? (cityNamed(name)?.arabic ?? name) : name

/** The cities that a picker offers for what has been typed so far. */
export function suggestCities(typed: string): City[] {
  const key = placeKey(typed)
  const starting = cities.filter((city) => spellingsOf(city).some((spelling) => spelling.startsWith(key)))
  const holding = cities.filter((city) => spellingsOf(city).some((spelling) => spelling.includes(key)))
  return [...new Set([...starting, ...holding])]
}
