import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { protocol, type ProtocolRequest, type ProtocolResponse, type Session } from 'electron'
import { contentPolicy } from '@shared/pages'
import type { Shops } from '../shops/shops'
import { appScheme, type Page, pageAt } from './addresses'

/** Set by `npm run dev`, whose server then stands in for the built files. */
export const devServerUrl = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined

const bundleFolder = join(__dirname, '../renderer')

// Neither pattern lets a path climb out of its folder.
const picturePattern = /^\/(products|categories|brands)\/[\w-]+\.\w+$/
const filePattern = /^(\/assets)?\/\w[\w.-]*\.(js|css|svg|png|wasm|woff2)$/

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
}

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: appScheme,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ])
}

/** Serves one session its own pages, their files and the open shop's pictures. */
export function serveAppScheme(session: Session, pages: readonly Page[], shops: Shops): void {
  async function answer({ url, method, headers }: ProtocolRequest): Promise<ProtocolResponse | undefined> {
    const page = pageAt(url)
    if (!page || method !== 'GET') return undefined
    const { pathname, search } = new URL(url)
    if (picturePattern.test(pathname)) return shops.connection?.picture(pathname + search)
    if (devServerUrl) return developmentFile(devServerUrl + pathname + search, headers)
    if (filePattern.test(pathname)) return bundledFile(pathname)
    return pages.includes(page) ? bundledFile(page) : undefined
  }

  // Its successor, `handle`, has main load Node's `fetch` and stream each file, while the window waits for its page.
  session.protocol.registerBufferProtocol(appScheme, (request, send) => {
    // A missing file and an unreachable picture look the same to the page.
    void answer(request)
      .catch(() => undefined)
      .then((response) => send(response ?? { statusCode: 404, data: Buffer.alloc(0) }))
  })
}

/** Read at once: in steps, a launch's files would wait behind whatever else main has to do. */
function bundledFile(path: string): ProtocolResponse {
  return {
    data: readFileSync(join(bundleFolder, path)),
    headers: {
      'content-type': contentTypes[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': contentPolicy,
      'x-content-type-options': 'nosniff',
    },
  }
}

async function developmentFile(url: string, headers: Record<string, string>): Promise<ProtocolResponse> {
  const response = await fetch(url, { headers })
  return {
    statusCode: response.status,
    headers: Object.fromEntries(response.headers),
    data: Buffer.from(await response.arrayBuffer()),
  }
}
