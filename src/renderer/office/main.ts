/** Kept small, so that the session, the words and the fonts are on their way while the office's code is compiled. */
import i18next, { type ResourceKey } from 'i18next'
import { pickLanguage } from '@shared/languages'
import { host } from '@renderer/host/office-host'
import { startI18n } from '@renderer/locales/start-i18n'
import { resumeShop } from './resume-shop'
import { loadFonts } from './theme/fonts'
import { formatCount } from './ui/format-count'

const localeFiles = import.meta.glob<ResourceKey>(
  ['../locales/*/*.json', '!../locales/*/{storefront,preview}.json'],
  { import: 'default' },
)

async function start(): Promise<void> {
  const office = import('./office')
  const resuming = host.shops && resumeShop(host.shops)
  loadFonts()
  await startI18n(localeFiles, host.preferences)
  i18next.services.formatter?.add('number', (count: number, tag) => formatCount(count, pickLanguage([tag])))
  await (await office).showOffice(resuming)
}

void start()
