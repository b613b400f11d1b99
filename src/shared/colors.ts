import type { Language } from './languages'

const families = {
  black: { hex: '#000000', en: 'Black', fr: 'Noir', ar: 'أسود' },
  white: { hex: '#ffffff', en: 'White', fr: 'Blanc', ar: 'أبيض' },
  gray: { hex: '#808080', en: 'Gray', fr: 'Gris', ar: 'رمادي' },
  silver: { hex: '#c0c0c0', en: 'Silver', fr: 'Argent', ar: 'فضي' },
  gold: { hex: '#d4af37', en: 'Gold', fr: 'Or', ar: 'ذهبي' },
  beige: { hex: '#e8d9bd', en: 'Beige', fr: 'Beige', ar: 'بيج' },
  brown: { hex: '#7b4a2a', en: 'Brown', fr: 'Marron', ar: 'بني' },
  red: { hex: '#d32f2f', en: 'Red', fr: 'Rouge', ar: 'أحمر' },
  orange: { hex: '#f57c00', en: 'Orange', fr: 'Orange', ar: 'برتقالي' },
  yellow: { hex: '#fbc02d', en: 'Yellow', fr: 'Jaune', ar: 'أصفر' },
  green: { hex: '#2e7d32', en: 'Green', fr: 'Vert', ar: 'أخضر' },
  blue: { hex: '#1e6fd9', en: 'Blue', fr: 'Bleu', ar: 'أزرق' },
  navy: { hex: '#1a2a55', en: 'Navy', fr: 'Bleu marine', ar: 'كحلي' },
  purple: { hex: '#7b3fa0', en: 'Purple', fr: 'Violet', ar: 'بنفسجي' },
  pink: { hex: '#f48fb1', en: 'Pink', fr: 'Rose', ar: 'وردي' },
  turquoise: { hex: '#26a69a', en: 'Turquoise', fr: 'Turquoise', ar: 'فيروزي' },
}

type Family = keyof typeof families

/** One colour of each name, for a form to offer. */
export const palette: string[] = Object.values(families).map(({ hex }) => hex)

function hueOf(red: number, green: number, blue: number): number {
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  return (degrees + 360) % 360
}

function greyName(lightness: number): Family {
  if (lightness < 0.27) return 'black'
  if (lightness < 0.62) return 'gray'
  return lightness < 0.9 ? 'silver' : 'white'
}

function familyOf(hex: string): Family {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (start) => parseInt(hex.slice(start, start + 2), 16) / 255,
  )
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)]
  const lightness = (least + most) / 2
  if (most - least < 0.1) return greyName(lightness)

  const hue = hueOf(red, green, blue)
  if (hue < 15 || hue >= 315) return lightness > 0.6 ? 'pink' : 'red'
  if (hue < 70 && lightness > 0.72) return 'beige'
  if (hue < 36) return lightness < 0.42 ? 'brown' : 'orange'
  if (hue < 48) return 'gold'
  if (hue < 70) return 'yellow'
  if (hue < 170) return 'green'
  if (hue < 195) return 'turquoise'
  if (hue < 250) return lightness < 0.34 ? 'navy' : 'blue'
  return 'purple'
}

/** What someone on the phone would call a colour such as `#39445a`. Other text comes back as it is. */
export function colorNameIn(language: Language, color: string): string {
  if (!/^#[0-9a-f]{6}$/i.test(color)) return color
  const family = Object.values(families).find(({ hex }) => hex === color) ?? families[familyOf(color)]
  return family[language]
}
