import { textOf } from '../../../sheets/cells'
import { Vocabulary } from '../../../sheets/headings'
import { type DialectContext, type DialectRules, type Entry, optionKeys, variantTitle } from './dialect'

interface Family {
  /** The one row that carries what the variants share. */
  shared?: Entry['cells']
  pictures: string[]
}

function familiesOf(entries: Entry[]): Map<string, Family> {
  const families = new Map<string, Family>()
  for (const { cells } of entries) {
    const handle = textOf(cells.handle)
    if (!handle) continue
    const family = families.get(handle) ?? { pictures: [] }
    if (cells.title !== undefined) family.shared ??= { ...cells }
    if (cells.pictures !== undefined) family.pictures.push(textOf(cells.pictures))
    families.set(handle, family)
  }
  return families
}

/** Other rows only add a picture. */
const isVariant = ({ cells }: Entry): boolean =>
  [cells.title, cells.price, cells.sku, cells.option1, cells.quantity].some((cell) => cell !== undefined)

function toProducts(entries: Entry[], { isMapped }: DialectContext): Entry[] {
  const families = familiesOf(entries)
  return entries.filter(isVariant).map(({ row, cells }) => {
    const { shared = cells, pictures = [textOf(cells.pictures)] } = families.get(textOf(cells.handle)) ?? {}
    const options = optionKeys
      .map((key) => textOf(cells[key]))
      .filter((option) => option !== '' && option.toLowerCase() !== 'default title')
    const addresses = [textOf(cells.variantPicture), ...pictures].filter(Boolean).join('|')
    const { title } = shared
    return {
      row,
      cells: {
        ...cells,
        title:
          title === undefined || typeof title === 'object' ? title : variantTitle(textOf(title), options),
        description: cells.description ?? shared.description,
        category: cells.category ?? shared.category,
        brand: cells.brand ?? shared.brand,
        status: cells.status ?? shared.status,
        pictures: (isMapped('pictures') && addresses) || undefined,
      },
    }
  })
}

/** Both the older headings and the newer. */
export const shopify: DialectRules = {
  name: 'shopify',
  vocabulary: new Vocabulary({
    handle: 'Handle|URL handle',
    title: 'Title',
    description: 'Body (HTML)|Description',
    brand: 'Vendor',
    category: 'Type|Product Category',
    status: 'Status|Published|Published on online store',
    option1: 'Option1 Value',
    option2: 'Option2 Value',
    option3: 'Option3 Value',
    sku: 'Variant SKU|SKU',
    barcode: 'Variant Barcode|Barcode',
    quantity: 'Variant Inventory Qty|Inventory quantity',
    price: 'Variant Price|Price',
    compareAtPrice: 'Variant Compare At Price|Compare-at price',
    cost: 'Cost per item',
    pictures: 'Image Src|Product image URL',
    variantPicture: 'Variant Image|Variant image URL',
  }),
  recognises: (keys) => keys.has('handle') && keys.size > 2,
  toProducts,
}
