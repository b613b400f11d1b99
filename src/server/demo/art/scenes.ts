import { box, type Drawing, fill, gradients, group, lighten, line, oval, path, repeat, star } from './shapes'

export const toSvg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800"><defs>${gradients}</defs>${content}</svg>`

const ornaments = [
  oval(400, 390, 300),
  path('M150 600V330C150 190 320 150 400 70C480 150 650 190 650 330V600Z'),
  star(400, 390, 335),
]

/** A tinted wall with a disc, an arch or a star on it, above a paler floor. */
function backdrop(tint: string, variant: number): string {
  const ornament = ornaments[variant % ornaments.length] ?? oval(400, 390, 300)
  return [
    fill(box(0, 0, 800, 800), lighten(tint, 0.82)),
    fill(ornament, lighten(tint, 0.68)),
    fill(box(0, 590, 800, 210), lighten(tint, 0.9)),
  ].join('')
}

export const productScene = (draw: Drawing, color: string, tint: string, variant: number): string =>
  backdrop(tint, variant) + group('translate(0 20)', draw(color))

/** A closer look, against a tiled wall. */
export function closeUpScene(draw: Drawing, color: string, tint: string): string {
  const tiles = repeat(36, (tile) =>
    line(star((tile % 6) * 160, Math.floor(tile / 6) * 160, 80), lighten(tint, 0.75), 3),
  )
  const closer = group('translate(400 420) rotate(-8) scale(1.55) translate(-400 -400)', draw(color))
  return fill(box(0, 0, 800, 800), lighten(tint, 0.58)) + tiles + closer
}

/** A large thing with a small one in front of it. */
export function pairScene(large: string, small: string, tint: string): string {
  const standing = (x: number, y: number, scale: number): string =>
    `translate(${x} ${y}) scale(${scale}) translate(-400 -640)`
  return backdrop(tint, 0) + group(standing(365, 650, 0.9), large) + group(standing(610, 705, 0.55), small)
}
