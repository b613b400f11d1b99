import { openImage, toPicture } from '../platform/pictures/prepare'
import type { PictureStore } from '../platform/pictures/store'
import { closeUpScene, productScene, toSvg } from './art/scenes'
import { brandLogos } from './brands'
import { nth } from './choices'
import type { Department, ProductKind } from './departments/department'
import { departments } from './departments/departments'

const drawnAtOnce = 4

/** The stored file of each drawn scene. */
export type PictureFiles = ReadonlyMap<string, string>

/** A kind of product in each of its colours, then one closer look. */
export function scenesOf(department: Department, kind: ProductKind): string[] {
  const place = department.kinds.indexOf(kind)
  const inEachColor = kind.colors.map((color, index) =>
    productScene(kind.draw, color, nth(department.tints, place + index), place + 2 * index),
  )
  return [...inEachColor, closeUpScene(kind.draw, kind.colors[0], nth(department.tints, place))]
}

export function fileOf(files: PictureFiles, scene: string): string {
  const file = files.get(scene)
  if (!file) throw new Error('This scene of the demo was never drawn')
  return file
}

/** Draws every scene into the photo folder. However many products there are, they share these. */
export async function drawPictures(
  store: PictureStore,
  onProgress: (fraction: number) => void,
): Promise<PictureFiles> {
  const scenes = [
    ...Object.values(brandLogos),
    ...departments.flatMap((department) => [
      department.picture,
      ...department.kinds.flatMap((kind) => scenesOf(department, kind)),
    ]),
  ]
  const files = new Map<string, string>()
  const waiting = scenes.values()
  async function drawWaiting(): Promise<void> {
    for (const scene of waiting) {
      const picture = await toPicture(await openImage(Buffer.from(toSvg(scene))))
      await store.save(picture)
      files.set(scene, picture.name)
      onProgress(files.size / scenes.length)
    }
  }
  // Started all at once, they would all finish at the end, and there would be no progress to show.
  await Promise.all(Array.from({ length: drawnAtOnce }, drawWaiting))
  return files
}
