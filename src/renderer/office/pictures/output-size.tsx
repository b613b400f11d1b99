import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { useShop } from '../data/use-shop'
import { type Crop, layoutOf } from './crop'
import styles from './pictures.module.css'

/** The widest that this shop saves a crop. */
export const useCropWidthMax = (): number => useShop()?.cropWidthMax ?? limits.cropWidth.usual

export function OutputSize({ crop }: { crop: Crop }) {
  const { t } = useTranslation('pictures')
  const { size } = layoutOf(crop, useCropWidthMax())
  return (
    <output className={styles.outputSize} aria-label={t('crop.outputSize')}>
      {t('crop.pixels', { ...size })}
    </output>
  )
}
