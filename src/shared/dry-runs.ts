/** What an import's engine and its screen agree on. Apart from the contract, so that the engine need not load zod. */
import type { DryRun } from './contract/imports'

/** The fields of which a dry run shows old and new values, in the order shown. */
export const shownFields = [
  'title',
  'sku',
  'barcode',
  'price',
  'compareAtPrice',
  'cost',
  'vatRate',
  'quantity',
  'status',
  'category',
  'subCategories',
  'brand',
  'colors',
  'description',
] as const
export type ShownField = (typeof shownFields)[number]

export const isStoppedByErrors = ({ badRows, hasFileErrors }: DryRun, skipBadRows = false): boolean =>
  hasFileErrors || (badRows > 0 && !skipBadRows)

export const linesPerPage = 100

/** How long the screen lets the server hold its answer while an import is at work. */
export const progressEveryMs = 200
