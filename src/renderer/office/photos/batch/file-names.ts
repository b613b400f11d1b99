/** What a photo's path says about its product and its place. */
import { toLatinDigits, wordsOf } from '@shared/text'

/** One way to read a path. */
export interface Reading {
  /** A SKU, a barcode or a title. */
  name: string
  position?: number
  /**
   * `sure`: whatever it matches is meant. `code`: only a SKU or barcode is; `Galaxy 5` need not be the fifth
   * picture of `Galaxy`. `hint`: worth asking about when nothing else matches.
   */
  trust: 'sure' | 'code' | 'hint'
}

const views = [
  'front main cover face avant recto',
  'back rear dos arriere verso',
  'side left right cote profil',
  'top bottom detail zoom dessus dessous',
].map((words) => words.split(' '))
/** Views that are also things to sell: `Galaxy cover` need not be a picture of `Galaxy`. */
const goods = ['cover', 'top', 'bottom', 'zoom']

const cameraName =
  /^(img|dsc[nf]?|pxl|mvimg|dji|photo|image|whatsapp image|signal)[\s_-]*e?\d{3}|^\d{8}[\s_-]\d{6}/i
const systemFile = /^(\..*|thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|@eadir)$/i

export const isSystemFile = (path: string): boolean => path.split('/').some((part) => systemFile.test(part))

const stemOf = (path: string): string =>
  toLatinDigits(path.slice(path.lastIndexOf('/') + 1))
    .replace(/\.[a-z]\w{1,3}$/i, '')
    .trim()

export const isNamedByCamera = (path: string): boolean => cameraName.test(stemOf(path))

export const isPictureName = (path: string): boolean => /\.(jpe?g|hei[cf]|png|webp|avif|gif)$/i.test(path)

function positionOf(suffix: string): number | undefined {
  if (/^\d{1,2}$/.test(suffix)) return Number(suffix)
  const view = views.findIndex((words) => words.includes(wordsOf(suffix)))
  return view === -1 ? undefined : view + 1
}

function withoutSuffix(stem: string): Reading | undefined {
  const [, name, suffix = ''] =
    /^(.+?)\s*\((\d+)\)$/.exec(stem) ?? /^(.+?)[\s_.-]+([\p{L}\p{M}]+|\d+)$/u.exec(stem) ?? []
  const position = positionOf(suffix)
  if (!name || position === undefined) return undefined
  if (stem.endsWith(`_${suffix}`) || stem.endsWith(')')) return { name, position, trust: 'sure' }
  if (/\D/.test(suffix)) return { name, position, trust: goods.includes(wordsOf(suffix)) ? 'code' : 'sure' }
  // After a dash or a space a number may belong to the code, as in `KT-10`.
  const isPlaceAfterCode = position < 10 && /\d/.test(name)
  return { name, position, trust: isPlaceAfterCode ? 'code' : 'hint' }
}

/** `KT-104 tagine rouge` may begin with its SKU. */
function beginnings(stem: string): Reading[] {
  const breaks = [...stem.matchAll(/[\s_]+/g)].slice(0, 3)
  return breaks.map(({ index }) => ({ name: stem.slice(0, index), trust: 'hint' }))
}

export function readingsOf(path: string): Reading[] {
  const stem = stemOf(path)
  const shortened = withoutSuffix(stem)
  const ofFile: Reading[] = [{ name: stem, trust: 'sure' }]
  if (!isNamedByCamera(path)) ofFile.push(...(shortened ? [shortened] : []), ...beginnings(stem))

  const position = positionOf(stem) ?? shortened?.position
  // Further up, a folder is more often a shoot or a category.
  const folders = path.split('/').slice(0, -1).reverse().slice(0, 2)
  const ofFolders = folders.map((name, depth): Reading => ({
    name,
    position,
    trust: depth === 0 ? 'sure' : 'hint',
  }))
  return [...ofFile, ...ofFolders].filter(({ name }) => wordsOf(name) !== '')
}

/** The best name for a product that has only this photo to go by, and the photo's place in it. */
export function guessOf(path: string): Pick<Reading, 'name' | 'position'> {
  const stem = stemOf(path)
  const folder = path.split('/').at(-2) ?? ''
  if (isNamedByCamera(path)) return { name: '' }
  if (positionOf(stem) !== undefined) return { name: folder, position: positionOf(stem) }
  const shortened = withoutSuffix(stem)
  return shortened && Number(shortened.position) < 10 ? shortened : { name: stem }
}
