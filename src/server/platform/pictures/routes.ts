import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import type { PictureFolder } from '@shared/models'
import { pictureWidths } from '@shared/transport'
import { unknownRoute } from '../http/failures'
import { parseOrRefuse } from '../validation'
import type { PictureStore } from './store'

const folders: PictureFolder[] = ['products', 'categories', 'brands']

const badWidth = `w must be one of ${pictureWidths.join(', ')}`

const size = z.object({
  w: z.coerce.number(badWidth).pipe(z.literal(pictureWidths, badWidth)).optional(),
})

/** Pictures are public, and live outside the API, where existing clients look for them. */
export function servePictures(app: FastifyInstance, store: PictureStore): void {
  for (const folder of folders) {
    app.get<{ Params: { name: string } }>(`/${folder}/:name.jpg`, async (request, reply) => {
      const { w } = parseOrRefuse(size, request.query, 'query')
      const bytes = await store.read(`${request.params.name}.jpg`, w)
      if (!bytes) throw unknownRoute(request)
      // The name is the hash of the content.
      return reply
        .type('image/jpeg')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(bytes)
    })
  }
}
