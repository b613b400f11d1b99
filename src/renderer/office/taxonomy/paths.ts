/** Categories and brands are alike: a name and a picture. */
export type Groups = 'categories' | 'brands'
export const taxonomies = ['categories', 'subCategories', 'brands'] as const
export type Taxonomy = (typeof taxonomies)[number]

/** Each list's path, and how the paths of its edit drawers begin. */
export const taxonomyPaths: Record<Taxonomy, { listPath: string; drawerPath: string }> = {
  categories: { listPath: '/admin/addcategory', drawerPath: '/admin/editcategory/' },
  subCategories: { listPath: '/admin/addsubcategory', drawerPath: '/admin/editsubcategory/' },
  brands: { listPath: '/admin/addbrand', drawerPath: '/admin/editbrand/' },
}

/** The products list, narrowed to one category or brand. */
export const productsOfPath = (records: Groups, id: string): string =>
  `/admin/allproducts?${records === 'categories' ? 'category' : 'brand'}=${id}`
