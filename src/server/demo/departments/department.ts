import type { Language } from '@shared/languages'
import type { Drawing } from '../art/shapes'
import type { BrandName } from '../brands'
import type { Several } from '../choices'

export type Wording = Record<Language, string>

/** A kind of thing that the demo sells, from which any number of products are made. */
export interface ProductKind {
  noun: Wording
  pitch: Wording
  subCategory: string
  draw: Drawing
  colors: Several<string>
  /** Each size or capacity, with its usual price in dirhams. */
  versions: Several<readonly [label: string, dirhams: number]>
}

/** A category of the demo, with all that its products are made from. */
export interface Department {
  /** Existing clients of the API have these ids built in. */
  id: string
  name: string
  skuPrefix: string
  picture: string
  /** The colours of the walls that its products are drawn against. */
  tints: Several<string>
  brands: Several<BrandName>
  /** Names of product ranges. */
  ranges: Several<string>
  /** Whether a colour is something that the shopper chooses, and not just the look of the packaging. */
  sellsByColor: boolean
  sellingPoints: Several<Wording>
  kinds: Several<ProductKind>
}
