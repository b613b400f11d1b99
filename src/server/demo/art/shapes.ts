/**
 * What every drawing is made of. Drawings fill an 800 by 800 canvas and stand on y = 640.
 * They hold no text, since sharp's WebAssembly build has no fonts, and no filters, which are slow there.
 */
export type Drawing = (color: string) => string

export const ink = '#1b1e24'

function mix(from: string, to: string, share: number): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16)
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share))
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

export const lighten = (color: string, share: number): string => mix(color, '#ffffff', share)
export const darken = (color: string, share: number): string => mix(color, '#000000', share)

/** Shading is translucent, so that one set of gradients serves every colour. */
export const gradients = `
  <linearGradient id="round">
    <stop stop-opacity=".22"/><stop offset=".14" stop-opacity="0"/>
    <stop offset=".15" stop-color="#fff" stop-opacity="0"/><stop offset=".3" stop-color="#fff" stop-opacity=".42"/>
    <stop offset=".55" stop-color="#fff" stop-opacity="0"/><stop offset=".56" stop-opacity="0"/>
    <stop offset="1" stop-opacity=".36"/>
  </linearGradient>
  <linearGradient id="flat" x2="1" y2="1">
    <stop stop-color="#fff" stop-opacity=".26"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>
    <stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".2"/>
  </linearGradient>
  <radialGradient id="ball" cx=".34" cy=".28" r=".85">
    <stop stop-color="#fff" stop-opacity=".6"/><stop offset=".42" stop-color="#fff" stop-opacity="0"/>
    <stop offset=".43" stop-opacity="0"/><stop offset="1" stop-opacity=".45"/>
  </radialGradient>
  <radialGradient id="shadow">
    <stop stop-opacity=".42"/><stop offset=".6" stop-opacity=".14"/><stop offset="1" stop-opacity="0"/>
  </radialGradient>`

/** An unclosed SVG element, waiting for its paint. */
type Shape = `<${string}`

export const box = (x: number, y: number, width: number, height: number, radius = 0): Shape =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"`
export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): Shape =>
  `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}"`
export const path = (steps: string): Shape => `<path d="${steps}"`

export const fill = (shape: Shape, color: string, opacity = 1): string =>
  `${shape} fill="${color}" fill-opacity="${opacity}"/>`

export const line = (shape: Shape, color: string, width: number, opacity = 1): string =>
  `${shape} fill="none" stroke="${color}" stroke-width="${width}" stroke-opacity="${opacity}"
    stroke-linecap="round" stroke-linejoin="round"/>`

export const solid = (shape: Shape, color: string, shading: 'round' | 'flat' | 'ball' = 'flat'): string =>
  fill(shape, color) + fill(shape, `url(#${shading})`)

export const shadow = (radius: number, x = 400): string =>
  fill(oval(x, 642, radius, 14 + radius / 16), 'url(#shadow)')

export const group = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join('')}</g>`

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

/** The eight-pointed star of Moroccan tilework. */
export function star(x: number, y: number, radius: number): Shape {
  const points = repeat(16, (index) => {
    const reach = index % 2 === 0 ? radius : radius * 0.765
    const angle = (index * Math.PI) / 8
    return `${(x + reach * Math.cos(angle)).toFixed(1)},${(y + reach * Math.sin(angle)).toFixed(1)} `
  })
  return `<polygon points="${points}"`
}

const skies = [
  ['#2b2a6b', '#f08a5d', '#7a2f55'],
  ['#0b4f6c', '#8fe3cf', '#0d5c63'],
  ['#e2574c', '#ffd98e', '#a8432a'],
  ['#1d3fa8', '#d9a7f5', '#33277d'],
] as const

/** A lit screen that shows dunes under a low sun. The device's colour picks the sky. */
export function screen(x: number, y: number, width: number, height: number, radius: number, color: string) {
  const [sky, glow, sand] = skies[parseInt(color.slice(3, 5), 16) % skies.length] ?? skies[0]
  const id = `screen-${x}-${y}-${color.slice(1)}`
  const glass = box(x, y, width, height, radius)
  const sun = oval(x + width * 0.66, y + height * 0.46, Math.min(width, height) * 0.15)
  const dunes = group(
    `translate(${x} ${y}) scale(${width / 100} ${height / 100})`,
    fill(path('M0 62Q22 44 48 58T100 52V100H0Z'), lighten(sand, 0.22)),
    fill(path('M0 68Q30 82 58 68T100 70V100H0Z'), sand),
    fill(path('M0 88Q26 72 56 86T100 84V100H0Z'), darken(sand, 0.4)),
    fill(path('M0 0H52L18 100H0Z'), '#ffffff', 0.07),
  )
  return `<linearGradient id="${id}" x2="0" y2=".65"><stop stop-color="${sky}"/><stop offset="1" stop-color="${glow}"/></linearGradient>
    <clipPath id="${id}-edge">${glass}/></clipPath>
    <g clip-path="url(#${id}-edge)">${fill(glass, `url(#${id})`)}${fill(sun, '#fff6e0', 0.92)}${dunes}</g>`
}
