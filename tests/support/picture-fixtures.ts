import sharp, { type Sharp } from 'sharp'

const rgb = {
  red: [220, 30, 30],
  green: [30, 160, 60],
  blue: [30, 60, 220],
  yellow: [240, 210, 30],
  white: [255, 255, 255],
  black: [0, 0, 0],
  charcoal: [43, 43, 43],
}
type ColorName = keyof typeof rgb

/** The colours of `quadrants`, in reading order. */
export const upright = ['red', 'green', 'blue', 'yellow']

const paint = (color: ColorName) => `rgb(${rgb[color].join()})`

export const drawing = (width: number, height: number, shapes: string) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  )

/** A picture whose four quarters differ, so that any turn, flip or shift shows in its pixels. */
export const quadrants = (width = 1600, height = 1200) =>
  drawing(
    width,
    height,
    `<rect width="50%" height="50%" fill="${paint('red')}"/>
     <rect x="50%" width="50%" height="50%" fill="${paint('green')}"/>
     <rect y="50%" width="50%" height="50%" fill="${paint('blue')}"/>
     <rect x="50%" y="50%" width="50%" height="50%" fill="${paint('yellow')}"/>`,
  )

export const plain = (color: ColorName, side = 400) =>
  drawing(side, side, `<rect width="100%" height="100%" fill="${paint(color)}"/>`)

/** A file for Playwright to pick, in the format that its name says. */
export async function photo(name: string, picture: Sharp = quadrants()) {
  const format = name.endsWith('.jpg') ? 'jpeg' : (name.split('.').pop() as 'png')
  return { name, mimeType: `image/${format}`, buffer: await picture.toFormat(format).toBuffer() }
}

function nameOf(pixel: number[]) {
  const isClose = (color: number[]) => color.every((channel, index) => Math.abs(channel - pixel[index]) <= 16)
  return Object.entries(rgb).find(([, color]) => isClose(color))?.[0] ?? `rgb(${pixel.join()})`
}

/** A picture as it is stored, before any orientation tag. `corners` are colour names in reading order. */
export async function inspect(bytes: Buffer) {
  const { format, width, height, orientation, space } = await sharp(bytes).metadata()
  const pixels = await sharp(bytes, { ignoreIcc: true }).removeAlpha().raw().toBuffer()
  /** `across` and `down` are shares of the width and the height. */
  function colorAt(across: number, down: number) {
    const start = (Math.floor(down * height) * width + Math.floor(across * width)) * 3
    return nameOf([...pixels.subarray(start, start + 3)])
  }
  const corners = [colorAt(0.04, 0.04), colorAt(0.96, 0.04), colorAt(0.04, 0.96), colorAt(0.96, 0.96)]
  return { format, width, height, orientation, space, corners, colorAt }
}

export async function inspectServed(address: string) {
  const response = await fetch(address)
  if (!response.ok) throw new Error(`${address} answered ${response.status}`)
  return inspect(Buffer.from(await response.arrayBuffer()))
}
