import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { protocol, type Session } from 'electron'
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
  async function answer(request: Request): Promise<Response | undefined> {
    const page = pageAt(request.url)
    if (!page || request.method !== 'GET') return undefined
    const { pathname, search } = new URL(request.url)
    if (picturePattern.test(pathname)) return shops.connection?.picture(pathname + search)
    if (devServerUrl) return fetch(devServerUrl + pathname + search, { headers: request.headers })
    if (filePattern.test(pathname)) return bundledFile(pathname)
    return pages.includes(page) ? bundledFile(page) : undefined
  }

  session.protocol.handle(appScheme, async (request) => {
    // A missing file and an unreachable picture look the same to the page.
    const response = await answer(request).catch(() => undefined)
    return response ?? new Response(null, { status: 404 })
  })
}

/** Read at once: in steps, a launch's files would wait behind whatever else main has to do. */
function bundledFile(path: string): Response {
  return new Response(readFileSync(join(bundleFolder, path)), {
    headers: {
      'content-type': contentTypes[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': contentPolicy,
      'x-content-type-options': 'nosniff',
    },
  })
}
