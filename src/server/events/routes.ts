import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import { eventsPath } from '@shared/events'
import { signedOut } from '../accounts/standing'
import type { Api } from '../platform/http/api'
import { keepRunning } from '../platform/jobs'
import type { Log } from '../platform/log'
import type { Shop } from '../shop'
import { EventFeed } from './event-feed'

const roundPauseMs = 200

/** A feed that runs for as long as the server listens. */
export function startEventFeed(app: FastifyInstance, shop: Shop, log: Log): EventFeed {
  const feed = new EventFeed(shop.database.read)
  let stop: (() => Promise<void>) | undefined
  app.addHook('onListen', async () => {
    stop = keepRunning('Sending events', log, () => feed.tell(), roundPauseMs)
  })
  app.addHook('preClose', async () => {
    feed.close()
    await stop?.()
  })
  return feed
}

export function eventRoutes(api: Api, feed: EventFeed): void {
  api.route(
    `GET ${eventsPath}`,
    {
      summary: "Follow the shop's changes, as server-sent events",
      description:
        'A `ready` event, then one unnamed event for each change: `{touches, activity?}`. Send `Last-Event-ID` to go on after a break. The stream ends with the session, and when the role, name or e-mail changes.',
      access: 'enterOffice',
      answer: z.unknown().describe('`text/event-stream`'),
    },
    async ({ request, reply }) => {
      if (!request.session) throw signedOut()
      const stream = await feed.open(request.session, request.headers['last-event-id']?.toString())
      reply.raw.on('close', () => stream.destroy())
      // A compressor or a proxy would hold events back until it had enough of them.
      request.headers['x-no-compression'] = 'true'
      void reply.headers({
        'content-type': 'text/event-stream',
        'x-accel-buffering': 'no',
        connection: 'close',
      })
      return stream
    },
  )
}
