import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Plugin } from 'vite'

const introduction = `Hanout includes the software below, each part under its own licence.

libheif with libde265 (in libheif-js) and libvips with its libraries (in @img/sharp-*) are used unchanged, under the
GNU Lesser General Public License, version 3. Its text, and that of the GNU General Public License on which it rests,
are under libheif-js below. You may replace these libraries: put your version in node_modules, in Hanout's source, and
run "npm run package". Their sources are at:

  https://github.com/catdad-experiments/libheif-js
  https://github.com/strukturag/libheif
  https://github.com/strukturag/libde265
  https://github.com/lovell/sharp-libvips

Morocco's changes of clock are from the IANA time zone database, which is in the public domain, as moment-timezone packs it.`

/** Notices that these packages keep outside their licence file. */
const furtherNotices: Record<string, string> = {
  'libheif-js': 'libheif-wasm/LICENSE',
  '@img/sharp-wasm32': 'README.md',
}

const packageFolder = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string | undefined>
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  const further = furtherNotices[name ?? '']
  if (further) files.push(further)
  return [`${name} ${version} (${license ?? 'see below'})`, ...files.map(read)].join('\n\n')
}

/** The packages that ship whole, beside the bundles. */
function unbundledFolders(root: string): string[] {
  const lock = readFileSync(join(root, 'package-lock.json'), 'utf8')
  const { packages } = JSON.parse(lock) as { packages: Record<string, { dev?: boolean }> }
  return Object.entries(packages)
    .filter(([path, { dev }]) => path !== '' && !dev)
    .map(([path]) => join(root, path))
    .filter((folder) => existsSync(folder))
}

/** Writes the licences of all that is shipped. Give the one plugin to every build: each adds what it bundled. */
export function thirdPartyNotices(root: string): Plugin {
  const folders = new Set(unbundledFolders(root))
  const file = join(root, 'out/THIRD-PARTY-NOTICES.txt')
  return {
    name: 'third-party-notices',
    generateBundle() {
      for (const id of this.getModuleIds()) {
        const [folder] = packageFolder.exec(id.replaceAll('\\', '/')) ?? []
        if (folder && !id.startsWith('\0')) folders.add(folder)
      }
    },
    writeBundle() {
      const notices = [...new Set([...folders].map(noticeOf))].sort()
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, [introduction, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n')
    },
  }
}
