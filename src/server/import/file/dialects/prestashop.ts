import { wordsOf } from '@shared/text'
import { textOf } from '../../../sheets/cells'
import { Vocabulary } from '../../../sheets/headings'
import type { DialectContext, DialectRules, Entry } from './dialect'

/** Every product is also in the shop's root category. */
const rootCategory = /^(|home|accueil|الرئيسية)$/i

function toProducts(entries: Entry[], { isMapped }: DialectContext): Entry[] {
  return entries.map(({ row, cells }) => {
    const names = textOf(cells.category).split(',')
    const [category, ...others] = names.map((name) => name.trim()).filter((name) => !rootCategory.test(name))
    const isHidden = isMapped('status') && textOf(cells.visibility).toLowerCase() === 'none'
    return {
      row,
      cells: {
        ...cells,
        category,
        subCategories: cells.subCategories ?? (others.join('|') || undefined),
        description: cells.description ?? (isMapped('description') ? cells.summary : undefined),
        status: isHidden ? 'draft' : cells.status,
      },
    }
  })
}

const combinationHeading = /^attribute? (?:name|nom) type position$|^impact (?:on price|sur le prix)$/

/** Its rows name their product by PrestaShop's id, and give their price as a difference from that product's. */
export const holdsCombinations = (headings: string[]): boolean =>
  headings.some((heading) => combinationHeading.test(wordsOf(heading)))

/** The template that PrestaShop imports, and the shorter list that it exports. */
export const prestashop: DialectRules = {
  name: 'prestashop',
  vocabulary: new Vocabulary({
    ownId: 'Product ID|ID',
    status: 'Active|Actif|Status|État',
    title: 'Name|Nom',
    category: 'Categories|Category|Catégorie',
    price:
      'Price tax included|Price (tax incl.)|Prix TTC|Montant TTC|Price tax excluded|Price (tax excl.)|Prix HT|Montant HT',
    cost: 'Wholesale price|Cost price|Prix d’achat',
    discountAmount: 'Discount amount|Montant de la remise',
    discountPercent: 'Discount percent|Pourcentage de réduction',
    saleFrom: 'Discount from|Réduction de',
    saleTo: 'Discount to|Réduction à',
    sku: 'Reference',
    brand: 'Manufacturer|Brand|Marque|Fabricant',
    barcode: 'EAN13|UPC',
    quantity: 'Quantity|Quantité',
    visibility: 'Visibility|Visibilité',
    summary: 'Summary|Short description|Résumé',
    description: 'Description',
    pictures: 'Image URLs|URL des images|Image',
  }),
  recognises: (keys, headings) =>
    keys.has('price') &&
    (keys.has('discountAmount') ||
      headings.some((heading) => /^price.*tax.(excl|incl)/i.test(heading.replaceAll('_', ' ')))),
  toProducts,
}
