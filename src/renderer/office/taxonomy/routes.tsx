import type { RouteObject } from 'react-router-dom'
import { needs } from '../frame/frame'
import { type Groups, type Taxonomy, taxonomyPaths } from './paths'

type Screens = Record<'page' | 'drawer', RouteObject['element']>

function listRoute(records: Taxonomy, load: () => Promise<Screens>): RouteObject {
  const { listPath, drawerPath } = taxonomyPaths[records]
  return {
    handle: needs('manageCatalog'),
    lazy: { element: async () => (await load()).page },
    children: [
      { path: listPath, element: null },
      { path: `${drawerPath}:id`, lazy: { element: async () => (await load()).drawer } },
    ],
  }
}

const groupRoute = (records: Groups): RouteObject =>
  listRoute(records, async () => {
    const { GroupsPage, EditGroupDrawer } = await import('./groups-page')
    // The key keeps a name typed for a category from turning up among the brands.
    return {
      page: <GroupsPage key={records} records={records} />,
      drawer: <EditGroupDrawer records={records} />,
    }
  })

export const taxonomyRoutes: RouteObject[] = [
  groupRoute('categories'),
  groupRoute('brands'),
  listRoute('subCategories', async () => {
    const { SubCategoriesPage, EditSubCategoryDrawer } = await import('./sub-categories-page')
    return { page: <SubCategoriesPage />, drawer: <EditSubCategoryDrawer /> }
  }),
]
