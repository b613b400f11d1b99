import useEmblaCarousel from 'embla-carousel-react'
import { useEffect, useState } from 'react'
import { directionOf } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'

/** Slides that loop, can be swiped, and run in the direction of the page. */
export function useCarousel() {
  const direction = directionOf(useLanguage())
  const [viewport, carousel] = useEmblaCarousel({ loop: true, direction })
  const [shown, setShown] = useState(0)

  useEffect(() => {
    if (!carousel) return
    const follow = (): void => setShown(carousel.selectedScrollSnap())
    carousel.on('select', follow).on('reInit', follow)
    return () => void carousel.off('select', follow).off('reInit', follow)
  }, [carousel])

  return { viewport, shown, show: (index: number): void => carousel?.scrollTo(index) }
}
