// First, so that the office's own styles win.
import 'antd/dist/antd.css'
import i18next, { type ResourceKey } from 'i18next'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { pickLanguage } from '@shared/languages'
import { host } from '@renderer/host/office-host'
import { startI18n } from '@renderer/locales/start-i18n'
import { Office, OfficeLoading } from './office'
import { resumeShop } from './resume-shop'
import { loadFonts } from './theme/fonts'
import { formatCount } from './ui/format-count'

const localeFiles = import.meta.glob<ResourceKey>(
  ['../locales/*/*.json', '!../locales/*/{storefront,preview}.json'],
  { import: 'default' },
)

const spinnerAfterMs = 400

async function start(): Promise<void> {
  const element = document.getElementById('root')
  if (!element) throw new Error('The page has no #root element')
  const root = createRoot(element)

  const resuming = host.shops && resumeShop(host.shops)
  loadFonts()
  await startI18n(localeFiles, host.preferences)
  i18next.services.formatter?.add('number', (count: number, tag) => formatCount(count, pickLanguage([tag])))

  const spinner = setTimeout(() => root.render(<OfficeLoading />), spinnerAfterMs)
  const overview = await resuming
  clearTimeout(spinner)
  root.render(
    <StrictMode>
      <Office overview={overview} />
    </StrictMode>,
  )
}

void start()
