import { limits } from '@shared/limits'
import type { PictureFolder } from '@shared/models'
import { type Crop, wholeCrop } from './crop'
import { darkroom } from './darkroom/darkroom'
import { type Original, readPicture } from './read-picture'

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

export async function croppedPicture(
  key: string,
  original: Original,
  crop: Crop,
  maxWidth: number,
): Promise<NewPicture> {
  return { key, original, crop, jpeg: await darkroom.render(original.file, crop, maxWidth) }
}

/** Starts from the whole picture: no other crop is sure to keep all of the product. */
export async function pictureFromFile(
  key: string,
  file: Blob,
  minSide: number,
  maxWidth: number,
): Promise<NewPicture> {
  // A copy, so that the picture can still be cropped after the camera or the memory card has been unplugged.
  const copy = file.size > limits.photoBytesMax ? file : new Blob([await file.arrayBuffer()])
  const original = await readPicture(copy, minSide)
  return croppedPicture(key, original, wholeCrop(original), maxWidth)
}
