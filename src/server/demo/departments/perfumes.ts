import { mistBottle, oilVial, roundBottle, squareBottle } from '../art/perfumes'
import { pairScene } from '../art/scenes'
import type { Department } from './department'

export const perfumes: Department = {
  id: '66de9736fcef426e661ec247',
  name: 'Perfumes',
  skuPrefix: 'PF',
  picture: pairScene(squareBottle('#d98a2b'), roundBottle('#e0708f'), '#c9708f'),
  tints: ['#c9708f', '#c2a35a', '#9a7fc0', '#7fa88f'],
  brands: ['Layali Oud', 'Rose de Mgoun'],
  ranges: [
    'Ambre',
    'Néroli',
    'Jasmin',
    'Santal',
    'Musc',
    'Cèdre',
    'Figuier',
    'Safran',
    'Iris',
    'Vétiver',
    'Bergamote',
    'Myrrhe',
    'Verveine',
  ],
  sellsByColor: false,
  sellingPoints: [
    {
      en: 'Blended and bottled in small batches in Marrakech.',
      fr: 'Assemblage et mise en flacon en petites séries à Marrakech.',
      ar: 'يُمزج ويُعبأ بكميات صغيرة في مراكش.',
    },
    {
      en: 'Stays on the skin from morning to evening.',
      fr: 'Tient sur la peau du matin au soir.',
      ar: 'ثبات على البشرة من الصباح إلى المساء.',
    },
    {
      en: 'Comes in a gift box, with two samples.',
      fr: 'Présentation en coffret, avec deux échantillons.',
      ar: 'في علبة هدية مع عينتين.',
    },
    {
      en: 'Keep it away from heat and sunlight.',
      fr: 'À conserver à l’abri de la chaleur et du soleil.',
      ar: 'يُحفظ بعيداً عن الحرارة وأشعة الشمس.',
    },
    {
      en: 'Never tested on animals.',
      fr: 'Aucun test sur les animaux.',
      ar: 'لم يُختبر على الحيوانات.',
    },
  ],
  kinds: [
    {
      noun: { en: 'eau de parfum', fr: 'Eau de parfum', ar: 'عطر' },
      pitch: {
        en: 'Warm spice and Atlas cedar over a deep base of amber and leather.',
        fr: 'Des épices chaudes et du cèdre de l’Atlas sur un fond d’ambre et de cuir.',
        ar: 'توابل دافئة وأرز الأطلس على قاعدة من العنبر والجلد.',
      },
      subCategory: 'For him',
      draw: squareBottle,
      colors: ['#d98a2b', '#27508f', '#2f6b52'],
      versions: [
        ['50 ml', 420],
        ['75 ml', 560],
        ['100 ml', 690],
      ],
    },
    {
      noun: { en: 'eau de toilette', fr: 'Eau de toilette', ar: 'ماء تواليت' },
      pitch: {
        en: 'Damask rose and orange blossom, softened by white musk.',
        fr: 'Rose de Damas et fleur d’oranger, adoucies de musc blanc.',
        ar: 'ورد دمشقي وزهر البرتقال مع لمسة من المسك الأبيض.',
      },
      subCategory: 'For her',
      draw: roundBottle,
      colors: ['#e0708f', '#9a6fd0', '#eeb04a'],
      versions: [
        ['30 ml', 260],
        ['50 ml', 360],
        ['90 ml', 490],
      ],
    },
    {
      noun: { en: 'oud oil', fr: 'Huile de oud', ar: 'دهن العود' },
      pitch: {
        en: 'A concentrated oil without alcohol: one drop on the wrist is enough.',
        fr: 'Une huile concentrée sans alcool : une goutte au poignet suffit.',
        ar: 'زيت مركز بدون كحول، تكفي منه قطرة على المعصم.',
      },
      subCategory: 'Oud and oils',
      draw: oilVial,
      colors: ['#7d1f35', '#14594a', '#28337d'],
      versions: [
        ['6 ml', 320],
        ['12 ml', 540],
        ['24 ml', 890],
      ],
    },
    {
      noun: { en: 'body mist', fr: 'Brume parfumée', ar: 'رذاذ معطر' },
      pitch: {
        en: 'A light floral water that freshens skin and hair on hot days.',
        fr: 'Une eau florale légère qui rafraîchit la peau et les cheveux par temps chaud.',
        ar: 'ماء زهري خفيف ينعش البشرة والشعر في الأيام الحارة.',
      },
      subCategory: 'For her',
      draw: mistBottle,
      colors: ['#f0a06a', '#e79ab3', '#7cc0b0'],
      versions: [
        ['100 ml', 89],
        ['150 ml', 119],
        ['250 ml', 159],
      ],
    },
  ],
}
