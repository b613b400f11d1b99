import { z } from 'zod'
import {
  group,
  groupEdit,
  newGroup,
  newSubCategory,
  subCategory,
  subCategoryEdit,
} from '@shared/contract/catalog'
import { id } from '@shared/contract/common'
import { can } from '@shared/roles'
import { recordRoutes } from '../activity/record-routes'
import type { Access, Api } from '../platform/http/api'
import { hasValue, type Listing, listRoute } from '../platform/lists/route'
import { writeGroup, writeSubCategory } from '../wire/answers'
import { isNothingChosen, tidyGroup, tidySubCategory } from '../wire/old-clients'
import { brandKind, categoryKind, countProducts, deleteGroup, type GroupKind, toGroup } from './groups'
import { countSubCategoryProducts, subCategoryKind, subCategoryList, toSubCategory } from './sub-categories'

function groupRoutes(api: Api, path: `/${string}`, kind: GroupKind): void {
  recordRoutes(api, path, {
    kind,
    editors: 'manageCatalog',
    newBody: newGroup,
    editBody: groupEdit,
    tidy: tidyGroup,
    pictureFields: ['image'],
    defaults: { picture: null },
    remove: (change, groupId) => deleteGroup(change, kind, groupId),
    listing: {
      summary: `List ${kind.table}`,
      access: 'anyone',
      list: kind.list,
      item: group,
      write: (db, rows, { caller, origin }) =>
        Promise.all(
          rows.map(async (row) => {
            const isStaff = can(caller?.role, 'enterOffice')
            const productCount = isStaff ? await countProducts(db, kind.table, row.id) : undefined
            return writeGroup({ ...toGroup(row), productCount }, origin, kind.table)
          }),
        ),
    },
  })
}

const subCategories: Listing<Access, 'subCategories'> = {
  summary: 'List sub-categories',
  access: 'anyone',
  list: subCategoryList,
  item: subCategory,
  write: (db, rows, { caller }) =>
    Promise.all(
      rows.map(async (row) => {
        const isStaff = can(caller?.role, 'enterOffice')
        const productCount = isStaff ? await countSubCategoryProducts(db, row.id) : undefined
        return writeSubCategory({ ...toSubCategory(row), productCount })
      }),
    ),
}

export function taxonomyRoutes(api: Api): void {
  groupRoutes(api, '/categories', categoryKind)
  groupRoutes(api, '/brand', brandKind)

  recordRoutes(api, '/subCategories', {
    kind: subCategoryKind,
    editors: 'manageCatalog',
    newBody: newSubCategory,
    editBody: subCategoryEdit,
    tidy: tidySubCategory,
    listing: subCategories,
  })

  const noCategory = '0'.repeat(24)
  listRoute(api, '/categories/:id/subCategories', {
    ...subCategories,
    summary: "List a category's sub-categories",
    params: z.object({
      id: z.preprocess((value) => (isNothingChosen(value) ? noCategory : value), id('Category')),
    }),
    where: ({ params }) => [hasValue('categoryId', params.id)],
  })
}
