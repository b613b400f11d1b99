import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/noto-sans-arabic/wght.css'
import '../storefront/theme.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { host } from '@renderer/host/visitor-host'
import { startI18n } from '@renderer/locales/start-i18n'
import { KioskPage } from './kiosk-page'
import { PreviewPage } from './preview-page'
import { StorefrontFrame } from './storefront-frame'

const storefront = new StorefrontFrame(new URLSearchParams(location.search).get('path'))
// Listening starts before anything is awaited, so that an early word from the office is not lost.
host.onShow((path) => storefront.show(path))
host.onRefresh(() => storefront.refresh())

await startI18n(import.meta.glob('../locales/*/preview.json', { import: 'default' }), host.preferences)

const kiosk = (await host.kiosk?.isOn()) ? host.kiosk : undefined

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    {kiosk ? <KioskPage storefront={storefront} kiosk={kiosk} /> : <PreviewPage storefront={storefront} />}
  </StrictMode>,
)
