import { EventEmitter, once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'

/** A real SMTP listener on loopback, which keeps what it is sent. */
export async function startMailServer({ login }: { login?: { user: string; password: string } } = {}) {
  const unread = []
  const arrivals = new EventEmitter()
  const state = { isRefusing: false }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    authOptional: !login,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      const isRight = username === login?.user && password === login?.password
      done(isRight ? null : new Error('Wrong user or password'), { user: username })
    },
    onMailFrom: (_address, _session, done) => done(state.isRefusing ? new Error('Out of order') : null),
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream))
      unread.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) })
      arrivals.emit('mail')
      done()
    },
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.server.address()

  return {
    port,
    url: `smtp://127.0.0.1:${port}`,
    /** For `PUT /settings`. */
    settings: { mailHost: '127.0.0.1', mailPort: port, mailFrom: 'orders@shop.test' },
    unread,
    setRefusing: (isRefusing: boolean) => void (state.isRefusing = isRefusing),
    /** The oldest unread mail, once there is one. */
    async next() {
      if (unread.length === 0) await once(arrivals, 'mail')
      return unread.shift()
    },
    stop: () => new Promise((stopped) => server.close(stopped)),
  }
}

export const codeIn = (mail): string => /^\d{6}$/m.exec(mail.text)[0]
