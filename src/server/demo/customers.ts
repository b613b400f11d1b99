import type { Address, User } from '@shared/models'
import { fold } from '@shared/text'
import type { Dice } from './choices'
import { beforeFirstOrder, madeAt } from './timeline'

export interface Customer {
  user: User
  address: Address
}

const firstNames = [
  ['Salma', 'سلمى'],
  ['Youssef', 'يوسف'],
  ['Khadija', 'خديجة'],
  ['Mehdi', 'مهدي'],
  ['Imane', 'إيمان'],
  ['Hamza', 'حمزة'],
  ['Meryem', 'مريم'],
  ['Omar', 'عمر'],
  ['Zineb', 'زينب'],
  ['Anas', 'أنس'],
  ['Hajar', 'هاجر'],
  ['Rachid', 'رشيد'],
  ['Nadia', 'نادية'],
  ['Ayoub', 'أيوب'],
  ['Aïcha', 'عائشة'],
  ['Karim', 'كريم'],
  ['Sanaa', 'سناء'],
  ['Saïd', 'سعيد'],
  ['Loubna', 'لبنى'],
  ['Réda', 'رضا'],
] as const

const lastNames = [
  ['Alaoui', 'العلوي'],
  ['Bennani', 'بناني'],
  ['El Idrissi', 'الإدريسي'],
  ['Tazi', 'التازي'],
  ['Berrada', 'برادة'],
  ['Chraïbi', 'الشرايبي'],
  ['El Amrani', 'العمراني'],
  ['Ouazzani', 'الوزاني'],
  ['Benjelloun', 'بنجلون'],
  ['Lahlou', 'لحلو'],
  ['Aït Taleb', 'أيت الطالب'],
  ['Naciri', 'الناصري'],
  ['Mansouri', 'المنصوري'],
  ['Ziani', 'الزياني'],
  ['Bouzidi', 'البوزيدي'],
  ['Sebti', 'السبتي'],
  ['Haddaoui', 'الحداوي'],
  ['Kettani', 'الكتاني'],
] as const

/** Largest first. */
const cities = [
  { city: 'Casablanca', postalCode: '20000', districts: ['Maârif', 'Aïn Sebaâ', 'Hay Hassani', 'Bourgogne'] },
  { city: 'Rabat', postalCode: '10000', districts: ['Agdal', 'Hay Riad', 'Océan'] },
  { city: 'Marrakech', postalCode: '40000', districts: ['Guéliz', 'Daoudiate', 'Massira'] },
  { city: 'Tanger', postalCode: '90000', districts: ['Malabata', 'Iberia', 'Béni Makada'] },
  { city: 'Fès', postalCode: '30000', districts: ['Narjiss', 'Atlas', 'Saïss'] },
  { city: 'Agadir', postalCode: '80000', districts: ['Talborjt', 'Hay Dakhla'] },
  { city: 'Salé', postalCode: '11000', districts: ['Tabriquet', 'Bettana'] },
  { city: 'Meknès', postalCode: '50000', districts: ['Hamria', 'Marjane'] },
  { city: 'Oujda', postalCode: '60000', districts: ['Lazaret', 'Hay Al Qods'] },
  { city: 'Kénitra', postalCode: '14000', districts: ['Bir Rami', 'Mimosas'] },
  { city: 'Tétouan', postalCode: '93000', districts: ['Wilaya', 'Touilaa'] },
  { city: 'El Jadida', postalCode: '24000', districts: ['Hay Salam', 'Najd'] },
]

const streets = [
  'avenue Hassan II',
  'rue Ibn Battouta',
  'boulevard Mohammed V',
  'rue des Orangers',
  'avenue Al Massira',
  'rue Ibn Sina',
  'résidence Al Amal',
  'lotissement Yasmine',
]

const inEmail = (name: string): string => fold(name).replaceAll(' ', '')

export function makeCustomers(count: number, now: Date, dice: Dice): Customer[] {
  return Array.from({ length: count }, (_, index) => {
    const [first, firstInArabic] = dice.pick(firstNames)
    const [last, lastInArabic] = dice.pick(lastNames)
    const phone = `0${dice.pick(['6', '6', '7'])}${dice.digits(8)}`
    const { city, postalCode, districts } = dice.pickEarly(cities)
    return {
      user: {
        ...madeAt(beforeFirstOrder(now, 1 - index / count)),
        name: dice.chance(0.15) ? `${firstInArabic} ${lastInArabic}` : `${first} ${last}`,
        email: `${inEmail(first)}.${inEmail(last)}${index + 1}@example.com`,
        phone,
        role: 'user',
      },
      address: {
        details: `${dice.between(1, 180)} ${dice.pick(streets)}, ${dice.pick(districts)}`,
        phone,
        city,
        // Many shoppers do not know theirs.
        postalCode: dice.chance(0.6) ? postalCode : '',
      },
    }
  })
}
