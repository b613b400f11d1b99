import type { PictureFolder } from '@shared/models'
import { useTranslation } from 'react-i18next'
import type { PictureDraft } from './picture-draft'
import { PictureImage } from './picture-image'
import styles from './pictures.module.css'

/** A field's pictures in small, only to look at. */
export function PictureStrip({ pictures, folder }: { pictures: PictureDraft[]; folder: PictureFolder }) {
  const { t } = useTranslation('pictures')
  return pictures.map((picture, index) => (
    <PictureImage
      key={picture.key}
      picture={picture}
      folder={folder}
      alt={t('numbered', { position: index + 1 })}
      className={styles.small}
    />
  ))
}
