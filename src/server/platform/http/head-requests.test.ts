import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import Fastify from 'fastify'
import { expect, onTestFinished, test } from 'vitest'
import { answerHeads, headRoutedAsGet } from './head-requests'

test('HEAD of a file that then fails to open leaves no error uncaught', async () => {
  const app = Fastify(headRoutedAsGet)
  onTestFinished(() => app.close())
  answerHeads(app)
  let closed: Promise<void> | undefined
  app.get('/file', async () => {
    const file = createReadStream(join(__dirname, 'no-such-file'))
    closed = new Promise((resolve) => file.on('close', () => resolve()))
    return file
  })
  const url = await app.listen({ port: 0, host: '127.0.0.1' })

  // An uncaught error, which would end a server, fails the run.
  expect((await fetch(`${url}/file`, { method: 'HEAD' })).status).toBe(200)
  await closed
})
