import { fieldsToWire } from '@shared/contract/field-names'
import type { ProductFields } from '@shared/models'
import { pictureFile } from '@shared/pictures'
import type { ApiRequest } from '@shared/transport'
import type { Saved } from '../editor'
import type { Catalog } from './catalog'
import { changesTo, isEmpty, removerOf } from './changes'
import type { PictureShelf } from './picture-shelf'
import { fileOf, galleryOf, isColor, namesAFile, readProduct } from './read'
import { checkProduct, demand } from './rules'
import type * as wire from './wire'

type Form = NonNullable<ApiRequest['form']>

/** Leaves out the pictures, and the fields that such a server does not have. */
function toWire(fields: Partial<ProductFields>): Record<string, unknown> {
  const { pictures: _p, status: _s, sku: _k, barcode: _b, costCentimes: _c, vatRate: _v, ...kept } = fields
  return fieldsToWire('product', kept)
}

/** A form cannot say "none", and a list of one is taken for a list only with `[]`. */
const toForm = (values: Record<string, unknown>): Form =>
  Object.entries(values).flatMap(([name, value]): Form => {
    if (Array.isArray(value)) return value.map((one) => [`${name}[]`, String(one)])
    return typeof value === 'string' || typeof value === 'number' ? [[name, String(value)]] : []
  })

export function productWriter({ mirrors, products }: Catalog, shelf: PictureShelf) {
  const mirror = mirrors.products
  /** For each creation that has been tried, its title and the products that were there before it. */
  const attempts = new Map<string, { title: string; before: Set<string> }>()

  async function create(fields: Partial<ProductFields>, key: string): Promise<Saved & { id: string }> {
    const { title = '', pictures = [] } = fields
    const values = toWire(fields)
    checkProduct({ title, description: '', price: null, quantity: null, ...values })
    demand(fields.categoryId, 'category')
    const uploads = await Promise.all(pictures.map((name) => shelf.take(name)))
    demand(uploads[0], 'picture')

    // The server knows no idempotency key, so a try whose answer was lost is looked for.
    const existing = await products.all()
    const tried = attempts.get(key)
    const made =
      tried && existing.find((product) => product.title === tried.title && !tried.before.has(product.id))
    if (made) return { id: made.id, ...(await update(made.id, fields, made)) }
    attempts.set(key, { title, before: new Set(existing.map(({ id }) => id)) })

    // Existing storefronts show only `images` in the gallery, so the cover goes there too.
    const files: Form = [
      ['imageCover', uploads[0]],
      ...uploads.map((upload): Form[number] => ['images', upload]),
    ]
    const id = await mirror.post({ form: [...toForm(values), ...files] })
    const gallery = galleryOf(await mirror.one(id))
    for (const [place, name] of pictures.entries()) {
      await shelf.noteStored(name, pictureFile(gallery[place] ?? ''))
      await shelf.release(name)
    }
    return { id }
  }

  async function update(id: string, fields: Partial<ProductFields>, seen: ProductFields): Promise<Saved> {
    const [stored, subCategories] = await Promise.all([mirror.one(id), mirrors.subCategories.all()])
    const now = readProduct(stored, subCategories)
    const wanted = { ...fields }
    if (fields.pictures) {
      const names = await Promise.all(fields.pictures.map((name) => shelf.nameAmong(name, now.pictures)))
      wanted.pictures = [...new Set(names)]
    }
    const changes = changesTo<ProductFields>(now, wanted, seen)
    // Nobody can have meant to remove a colour that the app does not show.
    if (changes.colors) changes.colors = [...changes.colors, ...stored.colors.filter((one) => !isColor(one))]
    const json = toWire(changes)
    if (isEmpty(json) && !changes.pictures) return {}

    // The server checks the whole record, so what is stored already counts as much as what changes.
    checkProduct({ ...stored, ...json })
    demand({ ...now, ...changes }.categoryId, 'category')
    demand(stored.imageCover && changes.pictures?.length !== 0, 'picture')

    // A product's last review leaves an average of 0 behind, which only a form can clear.
    const average = stored.ratingsAverage
    if (average !== null && (average < 1 || average > 5)) {
      const { title, description, price, quantity, category } = json
      const repairs = { title, description, price, quantity, category, ratingsAverage: '' }
      await mirror.put(id, { form: toForm(repairs) })
    }
    if (!isEmpty(json)) await mirror.put(id, { json })
    return changes.pictures ? { pictures: await setPictures(stored, changes.pictures) } : {}
  }

  /**
   * Files sent as `images` would replace the gallery. So each new picture goes up as the cover, and one last edit
   * names them all: the pictures that stay are not encoded again, and an interruption loses none.
   */
  async function setPictures(stored: wire.Product, pictures: string[]): Promise<string[]> {
    const gallery = galleryOf(stored)
    if (stored.images.length === 0) await mirror.put(stored._id, { json: { images: gallery } })

    async function addressOf(name: string): Promise<string> {
      const kept = gallery.find((address) => fileOf(address) === name)
      if (kept) return kept
      const upload = await shelf.waiting(name)
      if (!upload) return (await shelf.storedNames(name)).at(-1) ?? name
      const file = pictureFile((await mirror.put(stored._id, { form: [['imageCover', upload]] })).imageCover)
      await shelf.noteStored(name, file)
      return file
    }

    const images: string[] = []
    for (const name of pictures) images.push(await addressOf(name))
    // Nobody can have meant to remove a picture that the app does not show.
    const unseen = gallery.filter((address) => namesAFile(address) && !fileOf(address))
    await mirror.put(stored._id, { json: { imageCover: images[0], images: [...images, ...unseen] } })
    for (const name of pictures) await shelf.release(name)
    return images.map(pictureFile)
  }

  return {
    create,
    update,
    ...removerOf(
      products,
      ({ title }) => title,
      (id) => mirror.delete(id),
    ),
  }
}
