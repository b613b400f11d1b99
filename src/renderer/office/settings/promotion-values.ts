import type { Promotion } from '@shared/settings'
import {
  type PictureDraft,
  type PictureRules,
  productPictures,
  savedPicture,
} from '../pictures/picture-draft'
import { uploadPictures } from '../pictures/upload-pictures'
import { toTexts, toTypedTexts, type TypedTexts } from './texts-field'

export interface PromotionValues {
  categoryId: string | null
  title: TypedTexts
  text: TypedTexts
  /** None or one. */
  picture: PictureDraft[]
}

export const promotionPictures: PictureRules = { ...productPictures, folder: 'categories', max: 1 }

export const toPromotionValues = ({ categoryId, title, text, picture }: Promotion): PromotionValues => ({
  categoryId,
  title: toTypedTexts(title),
  text: toTypedTexts(text),
  picture: picture ? [savedPicture(picture)] : [],
})

export const blankPromotion = toPromotionValues({ categoryId: null, title: {}, text: {}, picture: null })

/** Uploads their new pictures. `onProgress` goes from 0 to 1. */
export async function toPromotions(
  list: PromotionValues[],
  onProgress: (fraction: number) => void,
): Promise<Promotion[]> {
  const promotions: Promotion[] = []
  for (const [index, values] of list.entries()) {
    const report = (fraction: number): void => onProgress((index + fraction) / list.length)
    const [picture = null] = await uploadPictures(values.picture, report)
    const { categoryId, title, text } = values
    promotions.push({ categoryId, title: toTexts(title), text: toTexts(text), picture })
  }
  return promotions
}
