/** npm runs this after installing in a clone, before packing, and for an install from git. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { build, root } from './project.mjs'

// `npm ci --omit=dev` brings no bundler: it is for a folder that has been built already.
if (existsSync(join(root, 'node_modules/electron-vite'))) await build()
