import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'

/** Holds a port on loopback, as another program would. Gives the way to let it go. */
export async function takePort(port: number) {
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return () => once(server.close(), 'close')
}

/** A port that is free, as is the next. It lies below those that the system hands out, so it stays free. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000)
  const attempts = await Promise.allSettled([takePort(port), takePort(port + 1)])
  for (const attempt of attempts) if (attempt.status === 'fulfilled') await attempt.value()
  return attempts.every(({ status }) => status === 'fulfilled') ? port : freePort()
}
