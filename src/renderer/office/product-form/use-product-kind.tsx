import { Flex } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ProductFields } from '@shared/models'
import { api } from '../api'
import { PictureStrip } from '../pictures/picture-strip'
import { uploadPictures } from '../pictures/upload-pictures'
import type { RecordKind } from '../record-form/record-kind'
import { RecordName } from '../record-form/record-name'
import { Money } from '../ui/money'
import { ColorName } from './color-name'
import { productFields, productValues, type ProductValues } from './product-values'

export function useProductKind(
  isNew: boolean,
  mayEdit: (field: keyof ProductFields) => boolean,
): RecordKind<ProductFields, ProductValues> {
  const { t } = useTranslation('productForm')

  function show(field: keyof ProductFields, values: ProductValues): ReactNode {
    switch (field) {
      case 'priceCentimes':
      case 'compareAtCentimes':
      case 'costCentimes':
        return <Money centimes={values[field] ?? 0} />
      case 'status':
        return t(`status.${values.status}`)
      case 'categoryId':
        return <RecordName records="categories" id={values.categoryId ?? ''} />
      case 'brandId':
        return <RecordName records="brands" id={values.brandId ?? ''} />
      case 'subCategoryIds':
        return (
          <Flex vertical>
            {values.subCategoryIds.map((id) => (
              <RecordName key={id} records="subCategories" id={id} />
            ))}
          </Flex>
        )
      case 'colors':
        return (
          <Flex vertical>
            {values.colors.map((color) => (
              <ColorName key={color} color={color} />
            ))}
          </Flex>
        )
      case 'pictures':
        return <PictureStrip pictures={values.pictures} folder="products" />
      default:
        return values[field]
    }
  }

  return {
    writer: api.products,
    toValues: (product) => productValues(product, isNew),
    toFields: async (values, onProgress) =>
      productFields(values, await uploadPictures(values.pictures, onProgress), mayEdit),
    labelOf: (field) => t(`labels.${field}`),
    show,
    words: { saved: t(isNew ? 'added' : 'modified'), failed: t('failed'), incomplete: t('incomplete') },
  }
}
