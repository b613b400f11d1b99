/** The words in which the server and the import screen speak of a product file. */

export const encodings = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1256',
  'macintosh',
] as const
export type Encoding = (typeof encodings)[number]

export const dialects = ['hanout', 'shopify', 'woocommerce', 'prestashop', 'own'] as const
export type Dialect = (typeof dialects)[number]

/** What a column can be mapped to. With a `salePrice` beside it, `price` is the regular price. */
export const fileFields = [
  'id',
  'sku',
  'barcode',
  'title',
  'description',
  'price',
  'salePrice',
  'compareAtPrice',
  'cost',
  'vatRate',
  'quantity',
  'status',
  'category',
  'subCategories',
  'brand',
  'colors',
  'pictures',
] as const
export type FileField = (typeof fileFields)[number]
