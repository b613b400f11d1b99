import { type Cell, textOf } from '../../../sheets/cells'
import { Vocabulary } from '../../../sheets/headings'
import { type DialectContext, type DialectRules, type Entry, optionKeys, variantTitle } from './dialect'

type Cells = Entry['cells']

/** A comma inside a name is written `\,`. */
const listOf = (text: string): string[] =>
  text.split(/(?<!\\),/).map((item) => item.replaceAll('\\,', ',').trim())

/** `Clothing > Hoodies, Clothing > Sale, Music`: a product has one category here, so the first one wins. */
function readCategories(text: string): Pick<Cells, 'category' | 'subCategories'> {
  const paths = listOf(text)
    .filter((path) => !/^(|uncategorized|non classé|غير مصنف)$/i.test(path))
    .map((path) => path.split('>').map((name) => name.trim()))
  const category = paths[0]?.[0]
  const leaves = paths.filter((path) => path[0] === category && path.length > 1).map((path) => path.at(-1))
  return { category, subCategories: leaves.join('|') || undefined }
}

/** A script or a spreadsheet may have saved `1` as `1.0`. */
const wholeTextOf = (cell?: Cell): string => textOf(cell).replace(/[.,]0+$/, '')

const isHidden = ({ status, visibility }: Cells): boolean =>
  /^(0|'?-1)$/.test(wholeTextOf(status)) || textOf(visibility).toLowerCase() === 'hidden'

function withParent(cells: Cells, parent: Cells): Cells {
  const options = optionKeys.map((key) => textOf(cells[key])).filter(Boolean)
  // With three attributes or more, WooCommerce gives every variation its parent's bare name.
  const isBare = parent.title !== undefined && [undefined, parent.title].includes(cells.title)
  return {
    ...cells,
    title: isBare ? variantTitle(textOf(parent.title), options) : cells.title,
    description: cells.description ?? parent.description,
    summary: cells.summary ?? parent.summary,
    category: cells.category ?? parent.category,
    brand: cells.brand ?? parent.brand,
    pictures: cells.pictures ?? parent.pictures,
    visibility: isHidden(parent) ? 'hidden' : cells.visibility,
  }
}

function tidy(cells: Cells, { isMapped }: DialectContext): Cells {
  const description = cells.description ?? (isMapped('description') ? cells.summary : undefined)
  return {
    ...cells,
    ...(typeof cells.category === 'string' && readCategories(cells.category)),
    description: typeof description === 'string' ? description.replaceAll('\\n', '\n') : description,
    brand: typeof cells.brand === 'string' ? listOf(cells.brand)[0] : cells.brand,
    quantity: textOf(cells.quantity) === 'parent' ? undefined : cells.quantity,
    status: isMapped('status') && isHidden(cells) ? 'draft' : cells.status,
  }
}

function toProducts(entries: Entry[], context: DialectContext): Entry[] {
  const parents = new Map<string, Cells>()
  const products = entries.filter(({ row, cells }) => {
    const type = textOf(cells.type).toLowerCase()
    if (type.includes('variable')) {
      parents.set(`id:${wholeTextOf(cells.ownId)}`, cells)
      if (cells.sku !== undefined) parents.set(textOf(cells.sku), cells)
    } else if (type.includes('grouped')) context.remarksAt(row).warn('group-row')
    else return true
    return false
  })

  const tidied = products.map(({ row, cells }) => {
    const parent = parents.get(textOf(cells.parent))
    if (!parent && cells.parent !== undefined)
      context.remarksAt(row, 'parent').warn('no-parent', { value: textOf(cells.parent) })
    return { row, cells: tidy(parent ? withParent(cells, parent) : cells, context) }
  })
  const count = tidied.filter(
    ({ cells }) => cells.quantity === undefined && wholeTextOf(cells.inStock) === '1',
  ).length
  if (count > 0) context.remarksAt(context.headingRow, 'quantity').warn('stock-not-counted', { count })
  return tidied
}

/** WooCommerce writes its headings in the shop's language. */
export const woocommerce: DialectRules = {
  name: 'woocommerce',
  vocabulary: new Vocabulary({
    ownId: 'ID|المعرف',
    type: 'Type|النوع',
    parent: 'Parent|الأب',
    sku: 'SKU|UGS|رمز المنتج',
    barcode: 'GTIN, UPC, EAN, or ISBN|GTIN, UPC, EAN ou ISBN',
    title: 'Name|Nom|الاسم',
    status: 'Published|Publié|تم النشر',
    visibility: 'Visibility in catalog|Visibilité dans le catalogue',
    summary: 'Short description|Description courte|وصف قصير',
    description: 'Description|الوصف',
    saleFrom: 'Date sale price starts|Date de début de promo',
    saleTo: 'Date sale price ends|Date de fin de promo',
    inStock: 'In stock?|En stock ?',
    quantity: 'Stock|المخزون',
    salePrice: 'Sale price|Tarif promo|سعر التخفيض',
    price: 'Regular price|Tarif régulier|السعر الافتراضي',
    category: 'Categories|التصنيفات',
    brand: 'Brands|Marques',
    pictures: 'Images|الصور',
    option1: 'Attribute 1 value(s)|Valeur(s) de l’attribut 1',
    option2: 'Attribute 2 value(s)|Valeur(s) de l’attribut 2',
    option3: 'Attribute 3 value(s)|Valeur(s) de l’attribut 3',
  }),
  recognises: (keys) => keys.has('type') && (keys.has('price') || keys.has('parent')),
  toProducts,
}
