import { keyboard, laptop, monitor, mouse, tower } from '../art/computers'
import { pairScene } from '../art/scenes'
import type { Department } from './department'

export const computers: Department = {
  id: '66ddd5b073e0e35815da7b44',
  name: 'Computers',
  skuPrefix: 'PC',
  picture: pairScene(laptop('#c4c9d1'), mouse('#2f5d9e'), '#4a78b8'),
  tints: ['#4a78b8', '#8a7fc0', '#5f9ea0', '#b59a72'],
  brands: ['Toubkaltek', 'Zellix', 'Orbiqa'],
  ranges: [
    'Nova',
    'Studio',
    'Vector',
    'Summit',
    'Pulse',
    'Meridian',
    'Quartz',
    'Horizon',
    'Cedar',
    'Falcon',
    'Prism',
  ],
  sellsByColor: true,
  sellingPoints: [
    {
      en: 'Covered by a two-year warranty, with repairs in Casablanca.',
      fr: 'Garantie de deux ans, avec réparation à Casablanca.',
      ar: 'ضمان لمدة سنتين مع خدمة الإصلاح في الدار البيضاء.',
    },
    {
      en: 'Tested in our workshop before it is packed.',
      fr: 'Testé dans notre atelier avant l’emballage.',
      ar: 'يُختبر الجهاز في ورشتنا قبل التغليف.',
    },
    {
      en: 'A good fit for students, home offices and small businesses.',
      fr: 'Convient aux étudiants, au télétravail et aux petites entreprises.',
      ar: 'اختيار مناسب للطلبة وللعمل من المنزل وللمقاولات الصغرى.',
    },
    {
      en: 'The box holds every cable that you need.',
      fr: 'Tous les câbles nécessaires sont dans la boîte.',
      ar: 'تحتوي العلبة على جميع الأسلاك اللازمة.',
    },
    {
      en: 'Draws little power and stays quiet through long days.',
      fr: 'Faible consommation et silence, même en fin de journée.',
      ar: 'استهلاك منخفض للطاقة وهدوء طوال اليوم.',
    },
  ],
  kinds: [
    {
      noun: { en: 'laptop', fr: 'Ordinateur portable', ar: 'حاسوب محمول' },
      pitch: {
        en: 'A light aluminium laptop with a bright matte screen, an AZERTY and Arabic keyboard, and a battery that lasts the working day.',
        fr: 'Un portable léger en aluminium, avec écran mat lumineux, clavier AZERTY et arabe, et une batterie qui tient la journée.',
        ar: 'حاسوب خفيف من الألومنيوم بشاشة ساطعة ولوحة مفاتيح عربية وفرنسية وبطارية تدوم يوم عمل كاملاً.',
      },
      subCategory: 'Laptops',
      draw: laptop,
      colors: ['#c4c9d1', '#39445a', '#d8b9a0'],
      versions: [
        ['14″', 6499],
        ['15.6″', 7999],
        ['16″', 11499],
      ],
    },
    {
      noun: { en: 'monitor', fr: 'Écran', ar: 'شاشة' },
      pitch: {
        en: 'An IPS panel with true colours, thin edges and a stand that tilts and rises.',
        fr: 'Une dalle IPS aux couleurs fidèles, des bords fins et un pied réglable en hauteur.',
        ar: 'لوحة عرض بألوان دقيقة وحواف رفيعة وقاعدة قابلة للإمالة والرفع.',
      },
      subCategory: 'Monitors',
      draw: monitor,
      colors: ['#2b2f36', '#d5d8dd', '#7fa69b'],
      versions: [
        ['24″ Full HD', 1299],
        ['27″ QHD', 2399],
        ['32″ 4K', 3899],
      ],
    },
    {
      noun: { en: 'desktop PC', fr: 'PC de bureau', ar: 'حاسوب مكتبي' },
      pitch: {
        en: 'A glass-sided tower with room to grow, cooled for gaming and video editing.',
        fr: 'Une tour vitrée évolutive, bien refroidie pour le jeu et le montage vidéo.',
        ar: 'وحدة مركزية بواجهة زجاجية وتبريد قوي للألعاب وتحرير الفيديو.',
      },
      subCategory: 'Desktops',
      draw: tower,
      colors: ['#e8eaee', '#2b2f36', '#8c2f39'],
      versions: [
        ['512 GB', 5999],
        ['1 TB', 8999],
        ['2 TB', 13999],
      ],
    },
    {
      noun: { en: 'mechanical keyboard', fr: 'Clavier mécanique', ar: 'لوحة مفاتيح ميكانيكية' },
      pitch: {
        en: 'Smooth switches under thick keycaps, printed in Latin and Arabic letters.',
        fr: 'Des touches épaisses à la frappe douce, gravées en lettres latines et arabes.',
        ar: 'مفاتيح سلسة ومتينة مطبوعة بالحروف العربية واللاتينية.',
      },
      subCategory: 'Keyboards and mice',
      draw: keyboard,
      colors: ['#3f7d6e', '#39445a', '#b9a5d6'],
      versions: [
        ['K61', 449],
        ['K68', 599],
        ['K75', 799],
      ],
    },
    {
      noun: { en: 'wireless mouse', fr: 'Souris sans fil', ar: 'فأرة لاسلكية' },
      pitch: {
        en: 'Silent clicks, a metal wheel and three months of use between charges.',
        fr: 'Des clics silencieux, une molette en métal et trois mois d’autonomie.',
        ar: 'نقرات صامتة وعجلة معدنية وثلاثة أشهر من الاستعمال بشحنة واحدة.',
      },
      subCategory: 'Keyboards and mice',
      draw: mouse,
      colors: ['#2f5d9e', '#3a3f47', '#e58f7b'],
      versions: [
        ['M2', 149],
        ['M5', 229],
        ['M7', 349],
      ],
    },
  ],
}
