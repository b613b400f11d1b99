import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { readSecrets } from '../settings/secrets'
import { readSettings } from '../settings/settings'
import type { Services } from '../shop'

export interface MailServer {
  source: 'environment' | 'settings'
  host: string
  port: number
  /** TLS from the first byte. Otherwise the connection is upgraded with STARTTLS. */
  isSecure: boolean
  login?: { user: string; pass: string }
  from: { name: string; address: string }
}

export const mailNotSetUp = (): Refusal =>
  new Refusal('mail-not-set-up', 'This shop cannot send mail. Contact the shop to recover your account')

const implicitTlsPort = 465

/** The server named by `HANOUT_SMTP_URL`, or else by the settings. */
export async function findMailServer(db: Db, { smtpUrl }: Services): Promise<MailServer | undefined> {
  const { name, mailHost, mailPort, mailUser, mailFrom } = await readSettings(db)
  function identity(
    host: string,
    user: string | null,
    pass: string | null,
  ): Pick<MailServer, 'login' | 'from'> {
    const address =
      mailFrom ?? (user?.includes('@') ? user : `no-reply@${host.includes('.') ? host : 'localhost'}`)
    return { from: { name, address }, login: user ? { user, pass: pass ?? '' } : undefined }
  }

  if (smtpUrl) {
    const { protocol, hostname: host, port, username, password } = smtpUrl
    const isSecure = protocol === 'smtps:'
    return {
      source: 'environment',
      host,
      port: Number(port) || (isSecure ? implicitTlsPort : 587),
      isSecure,
      ...identity(host, decodeURIComponent(username), decodeURIComponent(password)),
    }
  }
  if (!mailHost) return undefined
  const { mailPassword } = await readSecrets(db)
  return {
    source: 'settings',
    host: mailHost,
    port: mailPort,
    isSecure: mailPort === implicitTlsPort,
    ...identity(mailHost, mailUser, mailPassword),
  }
}
