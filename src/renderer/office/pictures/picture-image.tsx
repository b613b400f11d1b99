import { useCallback } from 'react'
import type { PictureFolder } from '@shared/models'
import { host } from '@renderer/host/office-host'
import { isNew, type PictureDraft } from './picture-draft'

interface Props {
  picture: PictureDraft
  folder: PictureFolder
  alt: string
  className?: string
}

export function PictureImage({ picture, folder, alt, className }: Props) {
  const source = isNew(picture) ? picture.jpeg : host.pictureUrl(folder, picture.name, 400)
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = typeof source === 'string' ? source : URL.createObjectURL(source)
      image.src = address
      return () => URL.revokeObjectURL(address)
    },
    [source],
  )
  return <img ref={show} alt={alt} className={className} draggable={false} />
}
