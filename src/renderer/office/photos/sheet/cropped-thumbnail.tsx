import { useEffect, useState } from 'react'
import { layoutOf, turnedSize } from '../../pictures/crop'
import type { ReadPhoto } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'

function useThumbnailUrl(store: BatchStore, id: string): string | undefined {
  const [url, setUrl] = useState<string>()
  useEffect(() => {
    // A photo that has just been removed has none.
    const made = store.readFile('thumbnails', id).then(
      (blob) => URL.createObjectURL(blob),
      () => undefined,
    )
    void made.then(setUrl)
    return () => void made.then((address) => address && URL.revokeObjectURL(address))
  }, [store, id])
  return url
}

/** The crop is a window on the whole photo's thumbnail, so a preset shows on any number of photos at once. */
export function CroppedThumbnail({
  store,
  photo: { id, seen, crop },
}: {
  store: BatchStore
  photo: ReadPhoto
}) {
  const url = useThumbnailUrl(store, id)
  const { area, quarterTurns } = crop
  const { size, place } = layoutOf(crop, Infinity)
  const turned = turnedSize(seen, quarterTurns)
  return (
    <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden>
      <rect {...size} fill="white" />
      <svg {...place} viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`} preserveAspectRatio="none">
        <image
          href={url}
          x={-seen.width / 2}
          y={-seen.height / 2}
          width={seen.width}
          height={seen.height}
          preserveAspectRatio="none"
          transform={`translate(${turned.width / 2} ${turned.height / 2}) rotate(${quarterTurns * 90})`}
        />
      </svg>
    </svg>
  )
}
