import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

const source = (path: string): string => resolve(__dirname, 'src', path)

const alias = { '@shared': source('shared'), '@server': source('server'), '@renderer': source('renderer') }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node18',
      externalizeDeps: { include: ['keytar'] },
      rolldownOptions: {
        input: { cli: source('cli/index.ts') },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    base: '/',
    resolve: { alias },
    plugins: [react()],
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
