import type { Point, Rectangle } from 'electron'

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)

/** Shrinks and moves a window as little as it takes to lie within a screen's work area. */
export function fitOnScreen(bounds: Rectangle, area: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  }
}

const titleBarMaxPx = 64

/**
 * Some Linux window managers put the frame where a window asks to be, and then report the place inside the frame.
 * Gives that difference, and none where the window was placed elsewhere altogether.
 */
export function frameOffset(asked: Rectangle, placed: Rectangle): Point {
  const offset = { x: placed.x - asked.x, y: placed.y - asked.y }
  const isSameSize = placed.width === asked.width && placed.height === asked.height
  const isFrame = isSameSize && [offset.x, offset.y].every((px) => px >= 0 && px <= titleBarMaxPx)
  return isFrame ? offset : { x: 0, y: 0 }
}
