import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { pageFor } from './src/shared/pages'

const source = (path: string): string => resolve(__dirname, 'src', path)

const alias = { '@shared': source('shared'), '@server': source('server'), '@renderer': source('renderer') }

const devPort = 5173

/** Has the development server answer each path with its page, as the shop's server does. */
const pageRoutes: Plugin = {
  name: 'page-routes',
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      const [pathname = '/'] = request.url?.split('?') ?? []
      const isPage = request.headers.accept?.includes('text/html') && !/^\/api\/|\.\w+$/.test(pathname)
      if (isPage) request.url = `/${pageFor(pathname)}`
      next()
    })
  },
}

/** electron-vite builds with relative addresses whatever `base` says, and those break on a page like /products/1. */
const rootBase: Plugin = { name: 'root-base', config: () => ({ base: '/' }) }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node18',
      externalizeDeps: { include: ['keytar'] },
      rolldownOptions: {
        input: {
          index: source('main/index.ts'),
          shop: source('main/shops/shop-process.ts'),
          cli: source('cli/index.ts'),
        },
        // Packages loaded on demand are required too: sharp's ES module is newer than the target.
        output: { format: 'cjs', dynamicImportInCjs: false },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node18',
      // A sandboxed preload cannot load a second file, so the two share no chunk.
      isolatedEntries: true,
      externalizeDeps: false,
      rolldownOptions: {
        input: { office: source('preload/office.ts'), preview: source('preload/preview.ts') },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [react(), pageRoutes, rootBase],
    // A page under the desktop's own scheme cannot work out where hot reload comes from.
    server: {
      port: devPort,
      strictPort: true,
      ws: { protocol: 'ws', host: 'localhost', clientPort: devPort },
    },
    build: {
      target: 'chrome114',
      minify: true,
      // The content policy allows fonts from our own origin only, so none may become a data: address.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: {
          office: source('renderer/office.html'),
          storefront: source('renderer/storefront.html'),
          preview: source('renderer/preview.html'),
        },
      },
    },
  },
})
