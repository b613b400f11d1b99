import { useState } from 'react'
import type { PictureFolder } from '@shared/models'
import { pictureWidths } from '@shared/transport'
import { host } from '@renderer/host/visitor-host'
import { Icon } from './icon'
import styles from './picture.module.css'

interface PictureProps {
  folder: PictureFolder
  file: string | null | undefined
  /** How wide it is shown, as in an image's `sizes`. The browser picks the smallest file that is sharp enough. */
  sizes: string
  /** Left out where the words beside the picture already name it. */
  alt?: string
  /** For a picture that is in view when the page opens. */
  eager?: boolean
}

/** A square that keeps its size while loading, and holds a placeholder where there is no picture. */
export function Picture({ folder, file, sizes, alt = '', eager = false }: PictureProps) {
  const [brokenFile, setBrokenFile] = useState<string>()
  if (!file || file === brokenFile) {
    return (
      <span className={styles.placeholder}>
        <Icon name="bag" />
      </span>
    )
  }

  const copies = pictureWidths.map((width) => `${host.pictureUrl(folder, file, width)} ${width}w`)
  return (
    <img
      className={styles.picture}
      loading={eager ? 'eager' : 'lazy'}
      fetchPriority={eager ? 'high' : 'auto'}
      sizes={sizes}
      srcSet={copies.join(', ')}
      src={host.pictureUrl(folder, file)}
      alt={alt}
      onError={() => setBrokenFile(file)}
    />
  )
}
