import type { ProductFields } from '@shared/models'
import { readCount } from '@shared/numbers'
import { canEditProductField, type Role } from '@shared/roles'
import { readVatRate } from '@shared/vat'
import { type PictureDraft, savedPicture } from '../pictures/picture-draft'

export const productsPath = '/admin/allproducts'

export interface ProductValues extends Omit<
  ProductFields,
  'priceCentimes' | 'vatRate' | 'quantity' | 'sku' | 'barcode' | 'pictures'
> {
  priceCentimes: number | null
  vatRate: string
  quantity: string
  sku: string
  barcode: string
  pictures: PictureDraft[]
}

export const blankProduct = (role: Role): ProductFields => ({
  title: '',
  description: '',
  priceCentimes: 0,
  compareAtCentimes: null,
  costCentimes: null,
  vatRate: null,
  quantity: 0,
  sku: null,
  barcode: null,
  status: canEditProductField(role, 'status', 'draft') ? 'active' : 'draft',
  categoryId: null,
  brandId: null,
  subCategoryIds: [],
  colors: [],
  pictures: [],
})

export const productValues = (product: ProductFields, isNew: boolean): ProductValues => ({
  title: product.title,
  description: product.description,
  priceCentimes: product.priceCentimes || null,
  compareAtCentimes: product.compareAtCentimes,
  costCentimes: product.costCentimes,
  vatRate: String(product.vatRate ?? ''),
  // The stock of a new product has to be stated: a default of 0 would put it on sale as unavailable.
  quantity: isNew && product.quantity === 0 ? '' : String(product.quantity),
  sku: product.sku ?? '',
  barcode: product.barcode ?? '',
  status: product.status,
  categoryId: product.categoryId,
  brandId: product.brandId,
  subCategoryIds: product.subCategoryIds,
  colors: product.colors,
  pictures: product.pictures.map(savedPicture),
})

/** What to send for valid values: the fields that `mayEdit` allows, with the pictures under their stored names. */
export function productFields(
  values: ProductValues,
  pictures: string[],
  mayEdit: (field: keyof ProductFields) => boolean,
): Partial<ProductFields> {
  const fields: ProductFields = {
    ...values,
    title: values.title.trim(),
    description: values.description.trim(),
    priceCentimes: values.priceCentimes ?? 0,
    vatRate: readVatRate(values.vatRate),
    quantity: readCount(values.quantity) ?? 0,
    sku: values.sku.trim() || null,
    barcode: values.barcode.trim() || null,
    pictures,
  }
  // The status always goes along: for those who cannot choose it, it is what makes a new product a draft.
  const allowed = Object.entries(fields).filter(
    ([field]) => field === 'status' || mayEdit(field as keyof ProductFields),
  )
  return Object.fromEntries(allowed)
}
