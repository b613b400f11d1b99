export interface S3Settings {
  /** Without a closing slash. */
  endpoint: string
  bucket: string
  /** Empty, or with a closing slash. */
  prefix: string
  region: string
  accessKeyId: string
  secretAccessKey: string
}

const required = ['ENDPOINT', 'BUCKET', 'ACCESS_KEY_ID', 'SECRET_ACCESS_KEY'] as const
const optional = ['PREFIX', 'REGION'] as const
type Name = (typeof required)[number] | (typeof optional)[number]

/** A wrong value is not printed, since it may hold a key. */
const wronglyWritten = (name: Name, example: string): Error =>
  new Error(`HANOUT_S3_${name} is written like ${example}`)

function readEndpoint(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, '')
  throw wronglyWritten('ENDPOINT', 'https://s3.example, with no key in it')
}

/** Nothing if none of `HANOUT_S3_*` is set. No other source of keys is ever tried. */
export function readS3Settings(environment: NodeJS.ProcessEnv): S3Settings | undefined {
  const valueOf = (name: Name): string => environment[`HANOUT_S3_${name}`]?.trim() ?? ''
  if (![...required, ...optional].some(valueOf)) return undefined
  const missing = required.filter((name) => !valueOf(name)).map((name) => `HANOUT_S3_${name}`)
  if (missing.length > 0) throw new Error(`Photos in S3 also need ${missing.join(', ')}`)

  function matching(name: Name, pattern: RegExp, example: string): string {
    if (valueOf(name) === '' || pattern.test(valueOf(name))) return valueOf(name)
    throw wronglyWritten(name, example)
  }
  return {
    endpoint: readEndpoint(valueOf('ENDPOINT')),
    bucket: matching('BUCKET', /^\w[\w.-]*$/, 'shop-photos'),
    prefix: matching('PREFIX', /^\w[\w.-]*(\/\w[\w.-]*)*\/?$/, 'shops/rabat').replace(/[^/]$/, '$&/'),
    region: matching('REGION', /^[\w-]+$/, 'eu-west-3') || 'us-east-1',
    accessKeyId: matching('ACCESS_KEY_ID', /^[!-~]+$/, 'AKIA0123456789, with no spaces'),
    secretAccessKey: valueOf('SECRET_ACCESS_KEY'),
  }
}
