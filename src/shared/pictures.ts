import type { PictureFolder } from './models'
import type { PictureWidth } from './transport'

/** Where a picture is served, on a server and under the desktop's own scheme alike. */
export const picturePath = (folder: PictureFolder, file: string, width?: PictureWidth): string =>
  `/${folder}/${encodeURIComponent(file)}${width ? `?w=${width}` : ''}`

/** Categories and brands name their picture by its whole address; everything else wants the file alone. */
export const pictureFile = (address: string): string => address.slice(address.lastIndexOf('/') + 1)
