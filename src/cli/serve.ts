import { once } from 'node:events'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { dataOption, wholeNumberUpTo, withShop } from './options'

interface Flags {
  data: string
  port: number
  host: string
  publicUrl?: string
  allowedOrigins?: string[]
  trustProxy?: string[]
}

function readOrigin(text: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin
  throw new InvalidArgumentError('An address is written like https://shop.example, with no path.')
}

/** These hold passwords, so they are no flags, and a wrong one is not printed. */
function addressFromEnvironment(name: string, example: string, protocols: string[]): URL | undefined {
  const text = process.env[name]
  if (!text) return undefined
  if (URL.canParse(text) && protocols.includes(new URL(text).protocol) && !/%(?![0-9a-f]{2})/i.test(text))
    return new URL(text)
  throw new Error(`${name} is written like ${example}`)
}

const commaSeparated = (list: string): string[] =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean)

function suggestAnotherPort(error: Error): never {
  const { code } = (error.cause ?? {}) as NodeJS.ErrnoException
  if (code !== 'EADDRINUSE') throw error
  throw new Error(`${error.message}. Stop that program, or choose another port with --port`, { cause: error })
}

async function serve({ data, ...flags }: Flags, webRoot: string): Promise<void> {
  const { serveShop } = await import('@server/serve')
  const smtpUrl = addressFromEnvironment('HANOUT_SMTP_URL', 'smtp://user:password@mail.example:587', [
    'smtp:',
    'smtps:',
  ])
  const stripeApiUrl = addressFromEnvironment('HANOUT_STRIPE_API_URL', 'https://api.stripe.com', [
    'http:',
    'https:',
  ])
  await withShop({ dataDir: data, publicUrl: flags.publicUrl, smtpUrl, stripeApiUrl }, async (shop) => {
    const server = await serveShop(shop, { ...flags, webRoot, log: console }).catch(suggestAnotherPort)
    const stopAsked = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])

    const lines = [`listening on ${server.url}`]
    if (server.setupToken) {
      const link = `${flags.publicUrl ?? server.url}/admin/setup#${server.setupToken}`
      lines.push(`This shop has no staff yet. Make its first admin at ${link}`)
    }
    console.log(lines.join('\n'))

    await stopAsked
    await server.close()
  })
}

export function addServeCommand(program: Command, webRoot: string): void {
  program
    .command('serve')
    .description('serve the API, the storefront at / and the office at /admin')
    .addOption(dataOption())
    .addOption(
      new Option('--port <number>', '0 picks a free one')
        .env('HANOUT_PORT')
        .argParser(wholeNumberUpTo(65_535))
        .default(8000),
    )
    .addOption(
      new Option('--host <address>', '0.0.0.0 lets other computers in')
        .env('HANOUT_HOST')
        .default('127.0.0.1'),
    )
    .addOption(
      new Option('--public-url <url>', "the shop's address, when it is behind a proxy")
        .env('HANOUT_PUBLIC_URL')
        .argParser(readOrigin),
    )
    .addOption(
      new Option('--allowed-origins <list>', 'other sites whose pages may call the API, separated by commas')
        .env('HANOUT_ALLOWED_ORIGINS')
        .argParser((list) => commaSeparated(list).map(readOrigin)),
    )
    .addOption(
      new Option('--trust-proxy <list>', 'the addresses of your proxies, separated by commas')
        .env('HANOUT_TRUST_PROXY')
        .argParser(commaSeparated),
    )
    .action((flags: Flags) => serve(flags, webRoot))
}
