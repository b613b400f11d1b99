import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { fold } from '@shared/text'
import type { Db } from '../../platform/database/tables'
import { notDeleted } from '../../platform/lists/list'

export type GroupEntity = 'category' | 'subCategory' | 'brand'

export interface NamedGroup {
  entity: GroupEntity
  id: string
  name: string
  /** Of a sub-category. */
  categoryId?: string
  isNew: boolean
}

/** The shop's categories, sub-categories and brands, with those that a file names and the shop lacks. */
export class Taxonomy {
  private readonly byId = new Map<string, NamedGroup>()
  private readonly byKey: Record<GroupEntity, Map<string, NamedGroup>> = {
    category: new Map(),
    subCategory: new Map(),
    brand: new Map(),
  }
  /** A file spells a few names many times, and folding is slow. */
  private readonly keys = new Map<string, string>()

  static async load(db: Db): Promise<Taxonomy> {
    const taxonomy = new Taxonomy()
    const tables = { category: 'categories', subCategory: 'subCategories', brand: 'brands' } as const
    for (const entity of ['category', 'subCategory', 'brand'] as const) {
      const rows = await db.selectFrom(tables[entity]).selectAll().where(notDeleted).execute()
      for (const { id, name, categoryId } of rows)
        taxonomy.add({ entity, id, name, categoryId, isNew: false })
    }
    return taxonomy
  }

  get(id: string | null): NamedGroup | undefined {
    return id === null ? undefined : this.byId.get(id)
  }

  find(entity: GroupEntity, name: string): NamedGroup | undefined {
    return this.byKey[entity].get(this.keyOf(name))
  }

  findOrAdd(entity: GroupEntity, name: string, categoryId?: string): NamedGroup {
    return this.find(entity, name) ?? this.add({ entity, id: newId(), name, categoryId, isNew: true })
  }

  /** No two sub-categories share a name, so a second `Accessories` becomes `Accessories (Phones)`. */
  subCategoryOf(category: NamedGroup, name: string): NamedGroup | undefined {
    const freeName = [name, `${name} (${category.name})`].find((candidate) => {
      const holder = this.find('subCategory', candidate)
      return holder ? holder.categoryId === category.id : candidate.length <= limits.taxonomyName.max
    })
    return freeName === undefined ? undefined : this.findOrAdd('subCategory', freeName, category.id)
  }

  private add(group: NamedGroup): NamedGroup {
    this.byId.set(group.id, group)
    this.byKey[group.entity].set(this.keyOf(group.name), group)
    return group
  }

  private keyOf(name: string): string {
    let key = this.keys.get(name)
    if (key === undefined) this.keys.set(name, (key = fold(name)))
    return key
  }
}
