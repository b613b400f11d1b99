import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/visitor-host'
import { type Device, devices, deviceWidths } from './devices'
import styles from './preview-page.module.css'
import type { StorefrontFrame } from './storefront-frame'
import { Toolbar } from './toolbar'

const devicePreference = 'previewDevice'

const rememberedDevice = (): Device =>
  devices.find((device) => device === host.preferences.get(devicePreference)) ?? 'desktop'

function useWindowWidth(): number {
  const [width, setWidth] = useState(window.innerWidth)
  useEffect(() => {
    const measure = (): void => setWidth(window.innerWidth)
    window.addEventListener('resize', measure)
    return () => window.removeEventListener('resize', measure)
  }, [])
  return width
}

export function PreviewPage({ storefront }: { storefront: StorefrontFrame }) {
  const { t } = useTranslation('preview')
  const [device, setDevice] = useState(rememberedDevice)
  const width = deviceWidths[device]
  const scale = Math.min(1, useWindowWidth() / width)

  useEffect(() => {
    document.title = t('title')
  }, [t])

  function chooseDevice(chosen: Device): void {
    setDevice(chosen)
    host.preferences.set(devicePreference, chosen)
  }

  return (
    <div className={styles.preview}>
      <Toolbar storefront={storefront} device={device} onChooseDevice={chooseDevice} />
      <main className={styles.stage} aria-label={t('title')}>
        <iframe
          title={t('storefront')}
          src={storefront.firstPath}
          style={{ width, height: `${100 / scale}%`, transform: `scale(${scale})` }}
        />
      </main>
    </div>
  )
}
