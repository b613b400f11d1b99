import { limits } from '@shared/limits'
import type { PictureFolder } from '@shared/models'
import { isCmykJpeg } from './cmyk'
import { type Crop, wholeCrop } from './crop'
import { type Original, readPicture } from './read-picture'
import { renderCrop } from './render-crop'
import { fetchPicture, storePicture } from './stored-pictures'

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

/** Browsers ignore the colour profile of a CMYK photo and tint it, so the shop converts those. */
async function inScreenColors(original: Original, { folder, minSide }: PictureRules): Promise<Original> {
  if (!isCmykJpeg(await original.file.arrayBuffer())) return original
  return readPicture(await fetchPicture(folder, await storePicture(original.file)), minSide)
}

/** Starts from the whole picture: no other crop is sure to keep all of the product. */
export async function pictureFromFile(key: string, file: Blob, rules: PictureRules): Promise<NewPicture> {
  const original = await inScreenColors(await readPicture(file, rules.minSide), rules)
  return croppedPicture(key, original, wholeCrop(original))
}
