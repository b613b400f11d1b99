import i18next, { type ResourceKey } from 'i18next'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { pickLanguage } from '@shared/languages'
import { host } from '@renderer/host/office-host'
import { startI18n } from '@renderer/locales/start-i18n'
import { Office } from './office'
import { formatCount } from './ui/format-count'

const localeFiles = import.meta.glob<ResourceKey>(
  ['../locales/*/*.json', '!../locales/*/{storefront,preview}.json'],
  { import: 'default' },
)

async function start(): Promise<void> {
  const root = document.getElementById('root')
  if (!root) throw new Error('The page has no #root element')

  await startI18n(localeFiles, host.preferences)
  i18next.services.formatter?.add('number', (count: number, tag) => formatCount(count, pickLanguage([tag])))

  createRoot(root).render(
    <StrictMode>
      <Office />
    </StrictMode>,
  )
}

void start()
