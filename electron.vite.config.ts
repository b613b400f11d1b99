import { readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { build, type Plugin, type Rolldown } from 'vite'
import { withoutAntStyleFunctions, withoutUnusedAntRules } from './build/ant-styles'
import { thirdPartyNotices } from './build/notices'
import { shopZoneAsData } from './build/shop-zone'
import { neverRequired, withoutUnusedImports, withoutUnusedWork } from './build/unused-packages'
import { languages } from './src/shared/languages'
import { pageFor } from './src/shared/pages'

const source = (path: string): string => resolve(__dirname, 'src', path)

const alias = { '@shared': source('shared'), '@server': source('server'), '@renderer': source('renderer') }

const notices = thirdPartyNotices(__dirname)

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

/** Puts a .gz and a .br beside each script and style, which the server then sends as they are. */
const precompress = (brotliQuality: number): Plugin => ({
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    async function compress(path: string): Promise<void> {
      const bytes = await readFile(path)
      const params = { [constants.BROTLI_PARAM_QUALITY]: brotliQuality }
      await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }))
      await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }))
    }
    const names = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))
    await Promise.all(names.map((name) => compress(join(dir, name))))
  },
})

const pageBuild = {
  target: 'chrome114',
  minify: true,
  // The content policy allows fonts from our own origin only, so none may become a data: address.
  assetsInlineLimit: 0,
  chunkSizeWarningLimit: 2000,
}

/** Without comments and in ASCII, a script is read sooner. Its names and lines stay, for the stack traces. */
const plainText: Rolldown.OutputOptions = {
  comments: false,
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
  minifyInternalExports: false,
}

/** All that a page needs to start is one file. */
const firstLoad: Rolldown.CodeSplittingGroup = { name: 'first-load', tags: ['$initial'] }

/** On the desktop each file is a round trip through main, so a launch reads few: the frame with its first list, and a language. */
const officeGroups: Rolldown.CodeSplittingGroup[] = [
  firstLoad,
  { name: 'frame', test: /office.(office|orders.orders-page)\.tsx$/ },
  ...languages.map((language) => ({ name: `words-${language}`, test: new RegExp(`locales.${language}.`) })),
]

/** Has the frame's script and styles read beside the office's first script, instead of after it has run. */
const preloadFrame: Plugin = {
  name: 'preload-frame',
  transformIndexHtml(_html, { bundle = {} }) {
    const files = Object.keys(bundle).filter((file) =>
      /^assets\/(frame|rolldown-runtime)-[\w-]+\.(js|css)$/.test(file),
    )
    return files.map((file) => ({
      tag: 'link',
      attrs: {
        ...(file.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'style' }),
        crossorigin: true,
        href: `/${file}`,
      },
      injectTo: 'head',
    }))
  },
}

/** Built together, the pages would come in many shared pieces that hold code they never run. */
const builtApart = (page: string): Plugin => ({
  name: `${page}-apart`,
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      root: source('renderer'),
      logLevel: this.environment.config.logLevel,
      resolve: { alias },
      plugins: [react(), notices, shopZoneAsData, precompress(constants.BROTLI_MAX_QUALITY)],
      build: {
        ...pageBuild,
        outDir: dir,
        emptyOutDir: false,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: source(`renderer/${page}`),
          output: { codeSplitting: { groups: [firstLoad] } },
        },
      },
    })
  },
})

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [notices, withoutUnusedImports, withoutUnusedWork, shopZoneAsData],
    build: {
      target: 'node18',
      externalizeDeps: { include: ['keytar', ...neverRequired] },
      rolldownOptions: {
        input: {
          index: source('main/index.ts'),
          shop: source('main/shops/shop-process.ts'),
          restore: source('main/shops/restore-process.ts'),
          'start-shop': source('main/shops/start-shop.ts'),
          cli: source('cli/bin.ts'),
          commands: source('cli/index.ts'),
          thread: source('server/thread.ts'),
        },
        output: {
          format: 'cjs',
          // Packages loaded on demand are required too: sharp's ES module is newer than the target.
          dynamicImportInCjs: false,
          ...plainText,
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    plugins: [notices],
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
    // Brotli's best would take many seconds over the office's large files.
    plugins: [
      react(),
      pageRoutes,
      rootBase,
      preloadFrame,
      withoutAntStyleFunctions,
      withoutUnusedAntRules,
      withoutUnusedImports,
      shopZoneAsData,
      notices,
      precompress(6),
      builtApart('storefront.html'),
      builtApart('preview.html'),
    ],
    worker: { format: 'es', plugins: () => [notices] },
    // A page under the desktop's own scheme cannot work out where hot reload comes from.
    server: {
      port: devPort,
      strictPort: true,
      ws: { protocol: 'ws', host: 'localhost', clientPort: devPort },
    },
    build: {
      ...pageBuild,
      rolldownOptions: {
        input: source('renderer/office.html'),
        output: { codeSplitting: { groups: officeGroups } },
      },
    },
  },
})
