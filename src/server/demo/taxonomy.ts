import type { Named } from '@shared/models'
import type { Change } from '../activity/change'
import { createRecord } from '../activity/records'
import { brandKind, categoryKind } from '../catalog/groups'
import { subCategoryKind } from '../catalog/sub-categories'
import { brandLogos } from './brands'
import type { Department, ProductKind } from './departments/department'
import { departments } from './departments/departments'
import { fileOf, type PictureFiles, scenesOf } from './pictures'

/** A kind of product with the stored records that it is filed under. */
export interface Shelf {
  department: Department
  kind: ProductKind
  subCategory: Named
  brands: Named[]
  /** One for each of the kind's colours, then a close-up. */
  pictures: string[]
}

async function addBrands(change: Change, files: PictureFiles): Promise<Named[]> {
  const brands: Named[] = []
  for (const [name, logo] of Object.entries(brandLogos)) {
    brands.push({ name, id: await createRecord(change, brandKind, { name, picture: fileOf(files, logo) }) })
  }
  return brands
}

async function addDepartment(
  change: Change,
  department: Department,
  allBrands: Named[],
  files: PictureFiles,
): Promise<Shelf[]> {
  const { id: categoryId, name, picture, kinds } = department
  await createRecord(change, categoryKind, { name, picture: fileOf(files, picture) }, categoryId)
  const brands = allBrands.filter((brand) => department.brands.some((own) => own === brand.name))

  const shelves: Shelf[] = []
  for (const kind of kinds) {
    const subCategory = shelves.find((shelf) => shelf.kind.subCategory === kind.subCategory)?.subCategory ?? {
      id: await createRecord(change, subCategoryKind, { name: kind.subCategory, categoryId }),
      name: kind.subCategory,
    }
    const pictures = scenesOf(department, kind).map((scene) => fileOf(files, scene))
    shelves.push({ department, kind, subCategory, brands, pictures })
  }
  return shelves
}

/** Adds the brands, categories and sub-categories, and gives each department's shelves. */
export async function addTaxonomy(change: Change, files: PictureFiles): Promise<Shelf[][]> {
  const brands = await addBrands(change, files)
  const shelves: Shelf[][] = []
  for (const department of departments) shelves.push(await addDepartment(change, department, brands, files))
  return shelves
}
