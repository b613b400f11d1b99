/** The installers. Each system and processor builds its own, because npm installs only its native modules. */
import { readJson } from '../scripts/project.mjs'

const { HANOUT_UPDATE_URL: updateUrl, CSC_LINK: certificate, CSC_NAME: certificateName } = process.env

const otherSystems = ['darwin', 'linux', 'win32'].filter((system) => system !== process.platform).join(',')

/** @satisfies {import('electron-builder').Configuration} */
export default {
  appId: readJson('package.json').appId,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release' },
  icon: 'resources/icon.png',

  files: [
    'out/{main,preload,renderer}/**',
    'resources/*.png',
    // Only `hanout serve` sends these.
    '!out/renderer/**/*.{gz,br}',
    '!node_modules/@photostructure/sqlite/{src,scripts}/**',
    `!node_modules/@photostructure/sqlite/prebuilds/{${otherSystems}}-*/**`,
    // Linux runs sharp's WebAssembly build (see prefer-wasm-sharp.ts), and the others never do.
    process.platform === 'linux' ? '!node_modules/@img/*linux*/**' : '!node_modules/@img/sharp-wasm32/**',
  ],
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'out/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
  ],
  // The system cannot load a library from the archive, nor sharp's worker threads their scripts.
  asarUnpack: ['**/*.node', 'node_modules/{sharp,@img,@emnapi,tslib}/**'],
  // Every native module uses Node-API, and so fits any Electron as it is.
  npmRebuild: false,
  electronLanguages: ['en', 'en-US', 'en-GB', 'en_GB', 'fr', 'ar'],

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableCookieEncryption: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
  },

  // A channel for each processor, or the two macOS builds would overwrite each other's list of updates.
  publish: updateUrl
    ? {
        provider: 'generic',
        url: updateUrl,
        channel: `latest-${process.arch}`,
        useMultipleRangeRequest: false,
      }
    : null,

  win: { target: 'nsis' },
  nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false },

  mac: {
    // Updates are made from the zip.
    target: ['dmg', 'zip'],
    category: 'public.app-category.business',
    minimumSystemVersion: '13.0',
    // Without even an ad hoc signature, Apple silicon calls the app damaged.
    identity: certificate || certificateName ? undefined : '-',
    hardenedRuntime: Boolean(certificate || certificateName),
    entitlements: 'build/entitlements.mac.plist',
    entitlementsInherit: 'build/entitlements.mac.plist',
    extendInfo: { NSLocalNetworkUsageDescription: "Hanout connects to your shop's server on this network." },
  },

  linux: {
    target: 'AppImage',
    category: 'Office',
    // Left unset, this would switch Chromium's sandbox off for everyone.
    executableArgs: [],
  },
}
