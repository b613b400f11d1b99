import { earbuds, headphones, smartphone, smartwatch, tablet } from '../art/phones'
import { pairScene } from '../art/scenes'
import type { Department } from './department'

export const phones: Department = {
  id: '66f174406cd2a8ad56005a6e',
  name: 'Phones',
  skuPrefix: 'PH',
  picture: pairScene(smartphone('#4f8f7f'), earbuds('#f1efe9'), '#4f9e8f'),
  tints: ['#4f9e8f', '#7f8fc9', '#d08f6a', '#6aa0c9'],
  brands: ['Sirocom', 'Noujoum', 'Orbiqa'],
  ranges: ['Lumo', 'Vega', 'Altair', 'Rigel', 'Mira', 'Deneb', 'Zenit', 'Comet', 'Aura', 'Sahel', 'Lyra'],
  sellsByColor: true,
  sellingPoints: [
    {
      en: 'Charges quickly over USB-C, with the cable in the box.',
      fr: 'Recharge rapide en USB-C, câble fourni.',
      ar: 'شحن سريع مع سلك مرفق في العلبة.',
    },
    {
      en: 'Stands up to splashes, dust and sand.',
      fr: 'Résiste aux éclaboussures, à la poussière et au sable.',
      ar: 'مقاومة للرذاذ والغبار والرمل.',
    },
    {
      en: 'Sealed, with a one-year warranty across Morocco.',
      fr: 'Sous scellé, avec un an de garantie partout au Maroc.',
      ar: 'علبة مختومة وضمان سنة في جميع أنحاء المغرب.',
    },
    {
      en: 'The guide is in Arabic, French and English.',
      fr: 'Notice en arabe, en français et en anglais.',
      ar: 'دليل الاستعمال بالعربية والفرنسية والإنجليزية.',
    },
    {
      en: 'Pairs in seconds over Bluetooth.',
      fr: 'Appairage Bluetooth en quelques secondes.',
      ar: 'اقتران عبر البلوتوث في ثوانٍ.',
    },
  ],
  kinds: [
    {
      noun: { en: 'smartphone', fr: 'Smartphone', ar: 'هاتف ذكي' },
      pitch: {
        en: 'Two SIM cards, three cameras and an OLED screen that stays readable in full sun.',
        fr: 'Deux cartes SIM, trois capteurs photo et un écran OLED lisible en plein soleil.',
        ar: 'شريحتان وثلاث كاميرات وشاشة واضحة حتى تحت الشمس.',
      },
      subCategory: 'Smartphones',
      draw: smartphone,
      colors: ['#4f8f7f', '#b9a5d6', '#33384a'],
      versions: [
        ['128 GB', 2299],
        ['256 GB', 3499],
        ['512 GB', 5999],
      ],
    },
    {
      noun: { en: 'tablet', fr: 'Tablette', ar: 'لوحة إلكترونية' },
      pitch: {
        en: 'A slim tablet with a pen, for lessons, drawing and films.',
        fr: 'Une tablette fine avec stylet, pour les cours, le dessin et les films.',
        ar: 'لوحة رفيعة مع قلم للدراسة والرسم ومشاهدة الأفلام.',
      },
      subCategory: 'Tablets',
      draw: tablet,
      colors: ['#c4c9d1', '#6f8fb8', '#d8b9a0'],
      versions: [
        ['10″', 1799],
        ['11″', 2699],
        ['12.4″', 4299],
      ],
    },
    {
      noun: { en: 'earbuds', fr: 'Écouteurs sans fil', ar: 'سماعات لاسلكية' },
      pitch: {
        en: 'Clear calls in a noisy street, and thirty hours of music with the case.',
        fr: 'Des appels clairs dans la rue et trente heures de musique avec le boîtier.',
        ar: 'مكالمات واضحة وسط الضجيج وثلاثون ساعة من الموسيقى مع العلبة.',
      },
      subCategory: 'Audio',
      draw: earbuds,
      colors: ['#f1efe9', '#3a3f47', '#9cc7b8'],
      versions: [
        ['Lite', 199],
        ['Plus', 349],
        ['Pro', 599],
      ],
    },
    {
      noun: { en: 'headphones', fr: 'Casque audio', ar: 'سماعة رأس' },
      pitch: {
        en: 'Soft cushions and noise cancelling for the train and the open office.',
        fr: 'Des coussinets moelleux et une réduction de bruit pour le train et le bureau.',
        ar: 'وسائد ناعمة وعزل للضجيج في القطار والمكتب.',
      },
      subCategory: 'Audio',
      draw: headphones,
      colors: ['#c9694a', '#39445a', '#d9cdb8'],
      versions: [
        ['H20', 399],
        ['H40', 699],
        ['H60', 1199],
      ],
    },
    {
      noun: { en: 'smartwatch', fr: 'Montre connectée', ar: 'ساعة ذكية' },
      pitch: {
        en: 'Follows your steps, sleep and heart rate for ten days on one charge.',
        fr: 'Suit vos pas, votre sommeil et votre pouls pendant dix jours sans recharge.',
        ar: 'تتابع خطواتك ونومك ونبضك لعشرة أيام بشحنة واحدة.',
      },
      subCategory: 'Watches',
      draw: smartwatch,
      colors: ['#e8833a', '#2f5d9e', '#d99aa8'],
      versions: [
        ['40 mm', 549],
        ['42 mm', 749],
        ['46 mm', 999],
      ],
    },
  ],
}
