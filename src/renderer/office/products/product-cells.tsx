import { Flex } from 'antd'
import type { TFunction } from 'i18next'
import { decimalText, type Language } from '@shared/languages'
import { limits } from '@shared/limits'
import { type Product, type ProductFields, productStatuses } from '@shared/models'
import { canEditProductField, type Role } from '@shared/roles'
import type { GridColumn } from '../grid/columns'
import { type CellEdit, listSeparator } from '../grid/sheet/cell-edit'
import { amountText, andThen, cellReaders, orEmpty } from '../grid/sheet/cell-readers'
import { scannedDigits } from '../scanner/readings'
import { RecordName } from '../record-form/record-name'

type Cell = Pick<GridColumn<Product>, 'text' | 'edit'>

/** How each of a product's fields is copied as text, and edited by this role. */
export function productCells(
  t: TFunction<['recordForm', 'sheet', 'products']>,
  language: Language,
  role: Role,
) {
  const readers = cellReaders(t)

  function cell(
    field: keyof ProductFields,
    text: Cell['text'],
    edit: Omit<CellEdit<Product>, 'field'>,
  ): Cell {
    const allows = ({ status }: Pick<Product, 'status'>) => canEditProductField(role, field, status)
    // Whoever may edit a field at all may edit it in a draft.
    return { text, edit: allows({ status: 'draft' }) ? { ...edit, field, allows } : undefined }
  }

  const optionalAmount = (field: 'compareAtCentimes' | 'costCentimes'): Cell =>
    cell(field, (product) => amountText(product[field], language), {
      read: orEmpty(readers.amount({ zeroAllowed: true }), null),
    })

  const group = (
    name: 'category' | 'brand',
    records: 'categories' | 'brands',
    clears?: Partial<Product>,
  ): Cell =>
    cell(`${name}Id`, (product) => product[name]?.name ?? '', {
      choices: records,
      read: (text, choices) =>
        andThen(orEmpty(readers.choice, null)(text, choices), (chosen) => ({
          value: chosen?.id ?? null,
          shown: { [name]: chosen },
        })),
      show: (product) => <RecordName records={records} id={product[`${name}Id`] ?? ''} />,
      clears,
    })

  function checkSubCategories({ subCategories, categoryId }: Product): string | undefined {
    // Those picked in the cell know their category. Stored ones are all of the right one.
    const stray = subCategories.find((picked) => 'categoryId' in picked && picked.categoryId !== categoryId)
    return stray && t('sheet:problems.notInCategory', { name: stray.name })
  }

  const statuses = productStatuses.map((id) => ({ id, name: t(`products:status.${id}`), aliases: [id] }))

  return {
    title: cell('title', ({ title }) => title, { read: readers.text(limits.title) }),
    description: cell('description', ({ description }) => description, {
      read: orEmpty(readers.text(limits.description, { keepsLines: true }), ''),
    }),
    sku: cell('sku', ({ sku }) => sku ?? '', { read: readers.code }),
    barcode: cell('barcode', ({ barcode }) => barcode ?? '', {
      read: (text, choices) => readers.code(scannedDigits(text), choices),
    }),
    category: group('category', 'categories', { subCategoryIds: [], subCategories: [] }),
    subCategories: cell(
      'subCategoryIds',
      ({ subCategories }) => subCategories.map(({ name }) => name).join(listSeparator),
      {
        choices: 'subCategories',
        isList: true,
        read: (text, choices) =>
          andThen(readers.choices(text, choices, limits.subCategoriesMax), (subCategories) => ({
            value: subCategories.map(({ id }) => id),
            shown: { subCategories },
          })),
        check: checkSubCategories,
        show: ({ subCategoryIds }) => (
          <Flex vertical>
            {subCategoryIds.map((id) => (
              <RecordName key={id} records="subCategories" id={id} />
            ))}
          </Flex>
        ),
      },
    ),
    brand: group('brand', 'brands'),
    price: cell('priceCentimes', ({ priceCentimes }) => amountText(priceCentimes, language), {
      read: readers.amount(),
    }),
    compareAtPrice: optionalAmount('compareAtCentimes'),
    cost: optionalAmount('costCentimes'),
    vatRate: cell('vatRate', ({ vatRate }) => decimalText(String(vatRate ?? ''), language), {
      read: orEmpty(readers.vatRate, null),
    }),
    quantity: cell('quantity', ({ quantity }) => String(quantity), { read: readers.count(0) }),
    status: cell('status', ({ status }) => t(`products:status.${status}`), {
      choices: statuses,
      read: (text, choices) => andThen(readers.choice(text, choices), ({ id }) => ({ value: id })),
    }),
  }
}
