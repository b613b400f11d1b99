import compress from '@fastify/compress'
import type { FastifyInstance } from 'fastify'

const loopbackNames = ['127.0.0.1', 'localhost', '[::1]']

/** Compresses the answers that are made on request. Scripts and styles are compressed when they are built. */
export async function compressAnswers(app: FastifyInstance): Promise<void> {
  // On the shop's own computer it would only cost time. The name tells, as a proxy also connects from loopback.
  app.addHook('onRequest', (request, _reply, done) => {
    if (loopbackNames.includes(request.hostname)) request.headers['x-no-compression'] = 'true'
    done()
  })
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false })
}
