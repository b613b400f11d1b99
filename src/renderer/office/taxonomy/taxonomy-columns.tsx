import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { formatDay, shopDay } from '@shared/calendar'
import { limits } from '@shared/limits'
import type { Group, SubCategory } from '@shared/models'
import type { GroupQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { listSeparator } from '../grid/sheet/cell-edit'
import { andThen, cellReaders } from '../grid/sheet/cell-readers'
import { choicesQuery } from '../grid/sheet/choices'
import { formatCount } from '../ui/format-count'
import { Thumbnail } from '../ui/thumbnail'
import { type Groups, productsOfPath, taxonomyPaths } from './paths'
import styles from './taxonomy.module.css'

type Readers = ReturnType<typeof cellReaders>

const nameColumn = (readers: Readers) =>
  ({
    id: 'name',
    width: 200,
    grow: 2,
    sort: 'name',
    isName: true,
    text: ({ name }: Group | SubCategory) => name,
    edit: { field: 'name', read: readers.text(limits.taxonomyName) },
  }) as const
const productsColumn = {
  id: 'products',
  width: 104,
  align: 'end',
  text: ({ productCount = 0 }: Group | SubCategory) => String(productCount),
} as const
const addedColumn = {
  id: 'createdAt',
  width: 136,
  align: 'end',
  sort: 'createdAt',
  text: ({ createdAt }: Group | SubCategory) => shopDay(createdAt),
  cell: (item: Group | SubCategory) => <Added {...item} />,
} as const

function useReaders(): Readers {
  const { t } = useTranslation(['recordForm', 'sheet'])
  return useMemo(() => cellReaders(t), [t])
}

export function useGroupColumns(records: Groups): GridColumn<Group, GroupQuery>[] {
  const { t } = useTranslation('taxonomy')
  const language = useLanguage()
  const readers = useReaders()
  const children = useQuery({ ...choicesQuery('subCategories'), enabled: records === 'categories' }).data
  return useMemo(() => {
    const name = (group: Group) => (
      <>
        <Thumbnail folder={records} file={group.picture} />
        <CellText>{group.name}</CellText>
      </>
    )
    const products = ({ id, productCount = 0 }: Group) =>
      productCount === 0 ? (
        0
      ) : (
        <CellLink to={productsOfPath(records, id)}>{formatCount(productCount, language)}</CellLink>
      )
    const namesIn = ({ id }: Group): string[] =>
      children?.filter(({ categoryId }) => categoryId === id).map((child) => child.name) ?? []
    const subCategories = {
      id: 'subCategories',
      title: t('columns.subCategories'),
      width: 200,
      grow: 4,
      text: (group: Group) => namesIn(group).join(listSeparator),
      cell: (group: Group) =>
        namesIn(group).length > 0 && (
          <CellLink to={`${taxonomyPaths.subCategories.listPath}?category=${group.id}`}>
            <CellText>{namesIn(group).join(' · ')}</CellText>
          </CellLink>
        ),
    }
    return [
      { ...nameColumn(readers), title: t('columns.name'), cell: name },
      ...(records === 'categories' ? [subCategories] : []),
      { ...productsColumn, title: t('columns.products'), cell: products },
      { ...addedColumn, title: t('columns.createdAt') },
    ]
  }, [t, language, readers, children, records])
}

export function useSubCategoryColumns(): GridColumn<SubCategory, GroupQuery>[] {
  const { t } = useTranslation('taxonomy')
  const language = useLanguage()
  const readers = useReaders()
  const categories = useQuery(choicesQuery('categories')).data
  return useMemo(() => {
    const names = new Map(categories?.map(({ id, name }) => [id, name]))
    const categoryName = ({ categoryId }: SubCategory): string => names.get(categoryId) ?? '…'
    return [
      { ...nameColumn(readers), title: t('columns.name'), cell: ({ name }) => name },
      {
        id: 'category',
        title: t('columns.category'),
        width: 200,
        grow: 2,
        cell: categoryName,
        text: categoryName,
        edit: {
          field: 'categoryId',
          choices: 'categories',
          read: (text, choices) => andThen(readers.choice(text, choices), ({ id }) => ({ value: id })),
        },
      },
      {
        ...productsColumn,
        title: t('columns.products'),
        cell: ({ productCount = 0 }) => formatCount(productCount, language),
      },
      { ...addedColumn, title: t('columns.createdAt') },
    ]
  }, [t, language, readers, categories])
}

function Added({ createdAt }: { createdAt: string }) {
  return <CellText isQuiet>{formatDay(shopDay(createdAt), useLanguage())}</CellText>
}

/** A link that does not also open its row. */
function CellLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link to={to} tabIndex={-1} className={styles.link} onClick={(event) => event.stopPropagation()}>
      {children}
    </Link>
  )
}
