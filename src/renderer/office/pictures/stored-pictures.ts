import type { PictureFolder } from '@shared/models'
import { host } from '@renderer/host/office-host'
import { api } from '../api'

/** Gives the name under which the shop has stored the picture. */
export async function storePicture(jpeg: Blob, onProgress?: (fraction: number) => void): Promise<string> {
  const bytes = new Uint8Array(await jpeg.arrayBuffer())
  return api.uploadPicture({ name: 'picture.jpg', type: 'image/jpeg', bytes }, { onProgress })
}

export async function fetchPicture(folder: PictureFolder, name: string): Promise<Blob> {
  const response = await fetch(host.pictureUrl(folder, name))
  if (!response.ok) throw new Error(`The picture ${name} was answered with ${response.status}`)
  return response.blob()
}
