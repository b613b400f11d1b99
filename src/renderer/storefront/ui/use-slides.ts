import { type UIEvent, useEffect, useState } from 'react'
import styles from './slides.module.css'

const slideMs = 2000

function scrollToSlide(track: HTMLElement | null, index: number): void {
  const slide = track?.children[index]
  if (!track || !slide) return
  track.scrollBy({ left: slide.getBoundingClientRect().left - track.getBoundingClientRect().left })
}

/** Slides in a track that scrolls and snaps. The browser does the swiping, in either direction of writing. */
export function useSlides(count: number, isPlaying = false) {
  const [track, setTrack] = useState<HTMLElement | null>(null)
  const [shown, setShown] = useState(0)
  const [isHeld, setHeld] = useState(false)

  useEffect(() => {
    if (!isPlaying || isHeld) return
    const timer = setInterval(() => scrollToSlide(track, (shown + 1) % count), slideMs)
    return () => clearInterval(timer)
  }, [track, shown, count, isPlaying, isHeld])

  const hold = (): void => setHeld(true)
  const release = (): void => setHeld(false)
  const trackProps = {
    ref: setTrack,
    className: styles.track,
    onScroll: ({ currentTarget }: UIEvent<HTMLElement>): void =>
      setShown(Math.round(Math.abs(currentTarget.scrollLeft) / currentTarget.clientWidth)),
    onPointerEnter: hold,
    onPointerLeave: release,
    onFocus: hold,
    onBlur: release,
  }
  return { trackProps, shown, show: (index: number): void => scrollToSlide(track, index) }
}
