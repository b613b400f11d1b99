import { z } from 'zod'
import { limits } from '../limits'
import { productStatuses, stockReasons } from '../models'
import { fold } from '../text'
import {
  count,
  dirhams,
  id,
  named,
  number,
  orNumericText,
  seenValues,
  selection,
  stored,
  text,
  vatRate,
} from './common'

export const pictureName = z.string('A picture is an uploaded file or the name of one').max(300)

export const group = z
  .object({ ...stored, name: z.string(), image: z.string().optional(), productCount: z.number().optional() })
  .meta({ id: 'CategoryOrBrand' })
export type WireGroup = z.infer<typeof group>

export const newGroup = z.strictObject({
  name: text('Name', limits.taxonomyName),
  image: pictureName.nullable().optional(),
})
export const groupEdit = newGroup.partial().extend({ was: seenValues })

export const subCategory = z
  .object({ ...stored, name: z.string(), category: z.string(), productCount: z.number().optional() })
  .meta({ id: 'SubCategory' })
export type WireSubCategory = z.infer<typeof subCategory>

export const newSubCategory = z.strictObject({
  name: text('Name', limits.taxonomyName),
  category: id('Category'),
})
export const subCategoryEdit = newSubCategory.partial().extend({ was: seenValues })

export const review = z
  .object({
    ...stored,
    title: z.string(),
    ratings: z.number(),
    product: z.string(),
    productTitle: z.string(),
    user: named,
    isHidden: z.boolean(),
  })
  .meta({ id: 'Review' })
export type WireReview = z.infer<typeof review>

const outOfRange = 'ratings value must be between 1 to 5'
export const reviewText = z.object({
  title: text('Comment', { min: 1, max: limits.noteMax }),
  ratings: orNumericText(number('Rating').min(1, outOfRange).max(5, outOfRange)),
  user: z.string().max(24).nullish().describe('The caller, when given.'),
})
export const newReview = reviewText.extend({ product: id('Product') })

export const reviewSelectionAction = z.strictObject({ selection, action: z.enum(['hide', 'show']) })

export const product = z
  .object({
    ...stored,
    id: z.string(),
    title: z.string(),
    description: z.string(),
    price: z.number().describe('What the shopper pays.'),
    priceAfterDescount: z.number().optional().describe('The struck-through old price.'),
    cost: z.number().optional().describe('Sent to admins and managers only.'),
    vatRate: z.number().optional().describe("A percentage. Absent where the shop's rate applies."),
    quantity: z.number(),
    sold: z.number(),
    sku: z.string().optional(),
    barcode: z.string().optional(),
    status: z.enum(productStatuses),
    colors: z.array(z.string()),
    imageCover: z.string().optional(),
    images: z.array(z.string()),
    category: named.nullable(),
    brand: named.nullable(),
    subCategories: z.array(named),
    ratingsAverage: z.number().optional(),
    ratingsQuantity: z.number(),
    reviews: z.array(review).optional().describe('The newest ones, when one product is read.'),
  })
  .meta({ id: 'Product' })
export type WireProduct = z.infer<typeof product>

export const createdProduct = product.extend({
  category: z.string().nullable(),
  brand: z.string().nullable(),
  subCategories: z.array(z.string()),
})

const code = (label: string) =>
  text(label, { max: limits.codeMax })
    .transform((value) => (fold(value) === '' ? null : value))
    .nullable()

const status = z.enum(productStatuses, `Status must be one of ${productStatuses.join(', ')}`)

const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'A colour is written #rrggbb')
  .toLowerCase()

const productFields = z.strictObject({
  title: text('Title', limits.title),
  description: text('Description', { max: limits.description.max }).refine(
    (value) => value === '' || value.length >= limits.description.min,
    `Description must have at least ${limits.description.min} characters`,
  ),
  price: dirhams('Price'),
  priceAfterDescount: dirhams('Price before discount', { zeroAllowed: true }).nullable(),
  cost: dirhams('Cost', { zeroAllowed: true }).nullable(),
  vatRate: vatRate.nullable(),
  quantity: count('Product quantity', 0),
  sku: code('SKU'),
  barcode: code('Barcode'),
  status,
  category: id('Category').nullable(),
  brand: id('Brand').nullable(),
  subCategories: z
    .array(id('SubCategory'), 'Sub-categories must be a list of ids')
    .max(limits.subCategoriesMax, `A product has at most ${limits.subCategoriesMax} sub-categories`),
  colors: z
    .array(color, 'Colours must be a list')
    .max(limits.colorsMax, `A product has at most ${limits.colorsMax} colours`),
  imageCover: pictureName.nullable(),
  images: z
    .array(pictureName, 'Images must be a list')
    .max(limits.picturesMax, `You cannot upload more than ${limits.picturesMax} image(s)`),
})

const productChanges = productFields.partial()
export type WireProductChanges = z.infer<typeof productChanges>
export const newProduct = productChanges.extend({
  title: productFields.shape.title,
  price: productFields.shape.price,
})
export const productEdit = productChanges.extend({ was: seenValues })

export const productBulkEdit = z.strictObject({
  changes: z
    .array(z.strictObject({ id: id('Product'), set: productChanges, was: seenValues }))
    .max(limits.selectionMax, `Change at most ${limits.selectionMax} products at once`),
})

export const stockMovement = z.object({
  delta: z.number(),
  reason: z.enum(stockReasons),
  createdAt: z.string(),
})

export const newPicture = z.strictObject({ image: pictureName })
export const picture = z.object({ name: z.string() })
