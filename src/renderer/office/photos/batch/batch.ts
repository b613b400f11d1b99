/** A sitting's photos, from the drop to the report. All of it is kept on this computer. */
import type { Product } from '@shared/models'
import type { Crop } from '../../pictures/crop'
import type { RefusalReason } from '../../pictures/darkroom/jobs'
import type { Scene } from '../../pictures/framing'

/** The products that a name or a barcode may mean. Unless it is sure, staff are asked. */
export interface Match {
  productIds: string[]
  isSure: boolean
}

export interface Photo {
  id: string
  /** With the folders that it was dropped in: `KT-104/front.heic`. */
  path: string
  isCopied: boolean
  /** These two are there once the photo has been looked at. */
  seen?: Scene & { takenAt: number | null; barcode: string | null }
  crop?: Crop
  refusal?: RefusalReason | 'notCopied'
  byName?: Match
  byBarcode?: Match
  /** A destination chosen by hand. It wins over both matches. */
  assignedTo?: string
  /** Among its product's pictures, from 1. */
  position?: number
  /** Unless set, only a barcode shot is left out. */
  isLeftOut?: boolean
  /** Someone has accepted its crop in the editor. */
  isChecked?: boolean
  /** The name that the shop stored this crop under. */
  uploadedAs?: string
  isAttached?: boolean
  /** Why the last attempt to attach it failed, in words. */
  failure?: string
}

export type ReadPhoto = Photo & Required<Pick<Photo, 'seen' | 'crop'>>
export const isRead = (photo: Photo): photo is ReadPhoto => photo.crop !== undefined && !photo.refusal
export const isWaiting = (photo: Photo): boolean => !photo.crop && !photo.refusal

export const fileNameOf = ({ path }: Pick<Photo, 'path'>): string => path.slice(path.lastIndexOf('/') + 1)
export const folderOf = ({ path }: Pick<Photo, 'path'>): string =>
  path.slice(0, Math.max(0, path.lastIndexOf('/')))

const pathOrder = new Intl.Collator('en', { numeric: true })
export const inPathOrder = <Item extends Pick<Photo, 'path'>>(items: Item[]): Item[] =>
  items.sort((a, b) => pathOrder.compare(a.path, b.path))

/** A product that photos can go to, as it was last seen. */
export interface Destination extends Pick<Product, 'id' | 'title' | 'sku' | 'pictures'> {
  replaces?: boolean
  /** For a product that the upload makes. `id` is then this batch's own, and `productId` comes with the making. */
  draft?: { priceCentimes: number; barcode: string | null; productId?: string }
}

export const destinationOf = ({ id, title, sku, pictures }: Product): Destination => ({
  id,
  title,
  sku,
  pictures,
})

export interface Batch {
  /** The shop undoes all the writes that carry it as one. */
  id: string
  phase: 'sorting' | 'uploading' | 'paused' | 'report'
  /** In the order of their paths. */
  photos: Photo[]
  destinations: Record<string, Destination>
}
