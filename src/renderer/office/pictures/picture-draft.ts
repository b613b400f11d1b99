import { limits } from '@shared/limits'
import type { PictureFolder } from '@shared/models'
import { type Crop, wholeCrop } from './crop'
import { type Original, readPicture } from './read-picture'
import { renderCrop } from './render-crop'

/** A picture in a form. `key` tells it from its neighbours while it is moved, cropped or replaced. */
export type PictureDraft = SavedPicture | NewPicture

export interface SavedPicture {
  key: string
  name: string
}

/** Not uploaded yet. It keeps its original, so that cropping again loses nothing. */
export interface NewPicture {
  key: string
  original: Original
  crop: Crop
  jpeg: Blob
}

/** What a kind of record asks of its pictures. */
export interface PictureRules {
  folder: PictureFolder
  max: number
  minSide: number
}

export const productPictures: PictureRules = {
  folder: 'products',
  max: limits.picturesMax,
  minSide: limits.cropWidth.min,
}

/** A logo is shown small, and often exists in no larger size. */
export const logoPictures = (folder: PictureFolder): PictureRules => ({ folder, max: 1, minSide: 16 })

export const isNew = (picture: PictureDraft): picture is NewPicture => 'jpeg' in picture

export const savedPicture = (name: string): SavedPicture => ({ key: name, name })

export async function croppedPicture(key: string, original: Original, crop: Crop): Promise<NewPicture> {
  return { key, original, crop, jpeg: await renderCrop(original.file, crop, limits.cropWidth.max) }
}

/** Starts from the whole picture: no other crop is sure to keep all of the product. */
export async function pictureFromFile(key: string, file: Blob, minSide: number): Promise<NewPicture> {
  const original = await readPicture(file, minSide)
  return croppedPicture(key, original, wholeCrop(original))
}
