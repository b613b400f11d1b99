import type { TFunction } from 'i18next'
import { useTranslation } from 'react-i18next'
import { familyOf } from './color-family'
import styles from './color-field.module.css'

export const palette = {
  '#000000': 'black',
  '#ffffff': 'white',
  '#808080': 'gray',
  '#c0c0c0': 'silver',
  '#d4af37': 'gold',
  '#e8d9bd': 'beige',
  '#7b4a2a': 'brown',
  '#d32f2f': 'red',
  '#f57c00': 'orange',
  '#fbc02d': 'yellow',
  '#2e7d32': 'green',
  '#1e6fd9': 'blue',
  '#1a2a55': 'navy',
  '#7b3fa0': 'purple',
  '#f48fb1': 'pink',
  '#26a69a': 'turquoise',
} as const

const isInPalette = (color: string): color is keyof typeof palette => color in palette

export function nameOfColor(color: string, t: TFunction<'productForm'>): string {
  if (isInPalette(color)) return t(`colors.names.${palette[color]}`)
  return /^#[0-9a-f]{6}$/i.test(color) ? t(`colors.names.${familyOf(color)}`) : color
}

export function ColorName({ color }: { color: string }) {
  const { t } = useTranslation('productForm')
  return (
    <span className={styles.name} title={color}>
      <span className={styles.dot} style={{ background: color }} />
      <bdi>{nameOfColor(color, t)}</bdi>
    </span>
  )
}
