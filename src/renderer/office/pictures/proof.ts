import { queryOptions } from '@tanstack/react-query'
import { wholeCrop } from './crop'
import { darkroom } from './darkroom/darkroom'
import type { Original } from './read-picture'

const longerSide = 1500

/** The whole picture at a screen's size, to crop on. A 200-megapixel original would fill the memory. */
export const proofQuery = (key: string, load: () => Promise<Original>) =>
  queryOptions({
    queryKey: ['proof', key],
    async queryFn() {
      const original = await load()
      const { file, width, height } = original
      return darkroom.render(
        file,
        wholeCrop(original),
        Math.round((longerSide * width) / Math.max(width, height)),
      )
    },
    staleTime: Infinity,
    gcTime: 30_000,
  })
