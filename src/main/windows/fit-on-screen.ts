import type { Rectangle } from 'electron'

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
