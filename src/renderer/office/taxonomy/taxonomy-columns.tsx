import { type ReactNode, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { formatDay, shopDay } from '@shared/calendar'
import type { Group, SubCategory } from '@shared/models'
import type { GroupQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { RecordName } from '../record-form/record-name'
import { formatCount } from '../ui/format-count'
import { Thumbnail } from '../ui/thumbnail'
import { type Groups, productsOfPath, taxonomyPaths } from './paths'
import styles from './taxonomy.module.css'
import { useSubCategories } from './use-sub-categories'

const nameColumn = { id: 'name', width: 200, grow: 2, sort: 'name' } as const
const productsColumn = { id: 'products', width: 104, align: 'end' } as const
const addedColumn = {
  id: 'createdAt',
  width: 136,
  align: 'end',
  sort: 'createdAt',
  cell: (item: Group | SubCategory) => <Added {...item} />,
} as const

export function useGroupColumns(records: Groups): GridColumn<Group, GroupQuery>[] {
  const { t } = useTranslation('taxonomy')
  const language = useLanguage()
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
    const subCategories = {
      id: 'subCategories',
      title: t('columns.subCategories'),
      width: 200,
      grow: 4,
      cell: ({ id }: Group) => <SubCategoryNames categoryId={id} />,
    }
    return [
      { ...nameColumn, title: t('columns.name'), cell: name },
      ...(records === 'categories' ? [subCategories] : []),
      { ...productsColumn, title: t('columns.products'), cell: products },
      { ...addedColumn, title: t('columns.createdAt') },
    ]
  }, [t, language, records])
}

export function useSubCategoryColumns(): GridColumn<SubCategory, GroupQuery>[] {
  const { t } = useTranslation('taxonomy')
  const language = useLanguage()
  return useMemo(
    () => [
      { ...nameColumn, title: t('columns.name'), cell: ({ name }) => name },
      {
        id: 'category',
        title: t('columns.category'),
        width: 200,
        grow: 2,
        cell: ({ categoryId }) => <RecordName records="categories" id={categoryId} />,
      },
      {
        ...productsColumn,
        title: t('columns.products'),
        cell: ({ productCount = 0 }) => formatCount(productCount, language),
      },
      { ...addedColumn, title: t('columns.createdAt') },
    ],
    [t, language],
  )
}

function Added({ createdAt }: { createdAt: string }) {
  return <CellText isQuiet>{formatDay(shopDay(createdAt), useLanguage())}</CellText>
}

function SubCategoryNames({ categoryId }: { categoryId: string }) {
  const names = useSubCategories(categoryId).data?.items.map(({ name }) => name) ?? []
  if (names.length === 0) return null
  return (
    <CellLink to={`${taxonomyPaths.subCategories.listPath}?category=${categoryId}`}>
      <CellText>{names.join(' · ')}</CellText>
    </CellLink>
  )
}

/** A link that does not also open its row. */
function CellLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link to={to} tabIndex={-1} className={styles.link} onClick={(event) => event.stopPropagation()}>
      {children}
    </Link>
  )
}
