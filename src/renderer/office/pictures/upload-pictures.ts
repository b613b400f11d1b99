import { isNew, type PictureDraft } from './picture-draft'
import { storePicture } from './stored-pictures'

/** Uploads the new pictures, and gives the names of all in order. `onProgress` goes from 0 to 1. */
export async function uploadPictures(
  pictures: PictureDraft[],
  onProgress: (fraction: number) => void,
): Promise<string[]> {
  const uploadCount = pictures.filter(isNew).length
  let uploaded = 0

  async function upload(jpeg: Blob): Promise<string> {
    const report = (fraction: number): void => onProgress((uploaded + fraction) / uploadCount)
    report(0)
    const name = await storePicture(jpeg, report)
    report(1)
    uploaded += 1
    return name
  }

  // A picture is named by its content, so one that was added twice comes back under one name.
  const names = new Set<string>()
  for (const picture of pictures) names.add(isNew(picture) ? await upload(picture.jpeg) : picture.name)
  return [...names]
}
