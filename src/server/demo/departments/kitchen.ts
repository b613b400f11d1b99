import { blender, couscoussier, fryingPan, tagine, teapot } from '../art/kitchen'
import { pairScene } from '../art/scenes'
import type { Department } from './department'

export const kitchenTools: Department = {
  id: '66ddc95593e227fe476cb876',
  name: 'Kitchen tools',
  skuPrefix: 'KT',
  picture: pairScene(tagine('#c4622d'), teapot('#c5cad1'), '#d9924a'),
  tints: ['#d9924a', '#6f9e7c', '#c9785f', '#c2a35a'],
  brands: ['Dar Nahas', 'Kanouna', 'Mijmar'],
  ranges: [
    'Fassi',
    'Safi',
    'Medina',
    'Riad',
    'Souss',
    'Amlou',
    'Zitoun',
    'Safran',
    'Oasis',
    'Argana',
    'Kasbah',
  ],
  sellsByColor: true,
  sellingPoints: [
    {
      en: 'Easy to clean with warm water and a soft sponge.',
      fr: 'Se nettoie facilement à l’eau tiède avec une éponge douce.',
      ar: 'تنظيف سهل بالماء الدافئ وإسفنجة ناعمة.',
    },
    {
      en: 'Made from food-safe materials, free of lead and cadmium.',
      fr: 'Matériaux de qualité alimentaire, sans plomb ni cadmium.',
      ar: 'مواد آمنة للطعام وخالية من الرصاص والكادميوم.',
    },
    {
      en: 'Comes in a padded box, ready to give at a wedding or for Eid.',
      fr: 'Emballage protecteur, idéal pour un cadeau de mariage ou de l’Aïd.',
      ar: 'علبة مبطنة تصلح هدية للأعراس والأعياد.',
    },
    {
      en: 'Built for daily use in a busy family kitchen.',
      fr: 'Pensé pour l’usage quotidien d’une grande famille.',
      ar: 'جودة تتحمل الاستعمال اليومي في مطبخ العائلة.',
    },
    {
      en: 'A booklet of Moroccan recipes is included.',
      fr: 'Un livret de recettes marocaines est inclus.',
      ar: 'مع كتيب لوصفات مغربية.',
    },
  ],
  kinds: [
    {
      noun: { en: 'engraved teapot', fr: 'Théière gravée', ar: 'إبريق شاي منقوش' },
      pitch: {
        en: 'A hand-engraved teapot with a long spout, for pouring mint tea from a height.',
        fr: 'Une théière gravée à la main, au long bec, pour verser le thé à la menthe de haut.',
        ar: 'براد منقوش باليد بصنبور طويل لصب الشاي بالنعناع على الأصول.',
      },
      subCategory: 'Tea and coffee',
      draw: teapot,
      colors: ['#c5cad1', '#d2a246', '#c47a4e'],
      versions: [
        ['0.8 L', 249],
        ['1.2 L', 329],
        ['1.6 L', 429],
      ],
    },
    {
      noun: { en: 'glazed tagine', fr: 'Tajine émaillé', ar: 'طاجين مزخرف' },
      pitch: {
        en: 'Thick glazed clay that cooks slowly and evenly, then goes straight to the table.',
        fr: 'Une terre cuite épaisse qui mijote doucement, puis passe directement à table.',
        ar: 'طين سميك مزجج يطهو على مهل ويُقدَّم مباشرة على المائدة.',
      },
      subCategory: 'Cookware',
      draw: tagine,
      colors: ['#c4622d', '#24569b', '#2e7d5b'],
      versions: [
        ['26 cm', 159],
        ['30 cm', 219],
        ['34 cm', 289],
      ],
    },
    {
      noun: { en: 'frying pan', fr: 'Poêle antiadhésive', ar: 'مقلاة غير لاصقة' },
      pitch: {
        en: 'A non-stick pan with a wooden handle and a thick base, for gas and induction.',
        fr: 'Un manche en bois et un fond épais, pour le gaz comme pour l’induction.',
        ar: 'مقلاة بمقبض خشبي وقاعدة سميكة تناسب الغاز والحث الكهربائي.',
      },
      subCategory: 'Cookware',
      draw: fryingPan,
      colors: ['#b8322e', '#5c7f71', '#39445a'],
      versions: [
        ['24 cm', 179],
        ['28 cm', 239],
        ['30 cm', 299],
      ],
    },
    {
      noun: { en: 'couscoussier', fr: 'Couscoussier', ar: 'كسكاس' },
      pitch: {
        en: 'A hammered pot and a close-fitting steamer, for light couscous every Friday.',
        fr: 'Une marmite martelée et un panier bien ajusté, pour un couscous léger chaque vendredi.',
        ar: 'قدر مطروق وكسكاس محكم لكسكس خفيف كل جمعة.',
      },
      subCategory: 'Cookware',
      draw: couscoussier,
      colors: ['#c47a4e', '#c5cad1', '#2f6f73'],
      versions: [
        ['6 L', 349],
        ['8 L', 449],
        ['12 L', 599],
      ],
    },
    {
      noun: { en: 'blender', fr: 'Blender', ar: 'خلاط كهربائي' },
      pitch: {
        en: 'A glass jug and six steel blades for juices, harira and crushed ice.',
        fr: 'Un bol en verre et six lames en acier pour les jus, la harira et la glace pilée.',
        ar: 'إناء زجاجي وست شفرات فولاذية للعصائر والحريرة وجرش الثلج.',
      },
      subCategory: 'Small appliances',
      draw: blender,
      colors: ['#7fb8a4', '#b8322e', '#e9dfc9'],
      versions: [
        ['600 W', 399],
        ['900 W', 549],
        ['1200 W', 799],
      ],
    },
  ],
}
