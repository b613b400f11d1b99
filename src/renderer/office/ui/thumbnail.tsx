import { PictureOutlined } from '@ant-design/icons'
import { useState } from 'react'
import type { PictureFolder } from '@shared/models'
import { pictureWidths } from '@shared/transport'
import { host } from '@renderer/host/office-host'
import styles from './thumbnail.module.css'

interface ThumbnailProps {
  folder: PictureFolder
  file: string | null | undefined
  /** The side of the square, in pixels. */
  size?: number
}

/** A decoration beside a name, with a stand-in for a picture that is missing or does not load. */
export function Thumbnail({ folder, file, size = 32 }: ThumbnailProps) {
  const [brokenFile, setBrokenFile] = useState<string>()
  const sharpWidth = pictureWidths.find((width) => width >= size * 2)
  return (
    <span className={styles.thumbnail} style={{ inlineSize: size, blockSize: size }} aria-hidden>
      {file && file !== brokenFile ? (
        <img
          src={host.pictureUrl(folder, file, sharpWidth)}
          alt=""
          decoding="async"
          draggable={false}
          onError={() => setBrokenFile(file)}
        />
      ) : (
        <PictureOutlined />
      )}
    </span>
  )
}
