import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { kioskFrameName } from '@shared/preview-messages'
import type { Kiosk } from '@renderer/host/host'
import { KioskSwitch } from './kiosk-switch'
import styles from './kiosk.module.css'
import type { StorefrontFrame } from './storefront-frame'

const idleMs = 90_000
const signsOfLife = ['pointerdown', 'keydown', 'wheel']

/** Loading afresh leaves nothing of the last customer: no page, language, history or half-typed password. */
function useResetWhenIdle(storefront: StorefrontFrame, frame: Document | null): void {
  useEffect(() => {
    const listening = new AbortController()
    // While nobody comes, the home page is only kept up to date.
    let timer = setInterval(() => storefront.refresh(), idleMs)

    function startWaiting(): void {
      clearInterval(timer)
      timer = setInterval(() => location.replace('/preview'), idleMs)
    }

    for (const type of signsOfLife) {
      const options = { capture: true, passive: true, signal: listening.signal }
      window.addEventListener(type, startWaiting, options)
      frame?.addEventListener(type, startWaiting, options)
    }
    return () => {
      listening.abort()
      clearInterval(timer)
    }
  }, [storefront, frame])
}

export function KioskPage({ storefront, kiosk }: { storefront: StorefrontFrame; kiosk: Kiosk }) {
  const { t } = useTranslation('preview')
  const [frame, setFrame] = useState<Document | null>(null)
  useResetWhenIdle(storefront, frame)

  return (
    <main className={styles.kiosk}>
      <iframe
        title={t('storefront')}
        name={kioskFrameName}
        src="/"
        onLoad={(event) => setFrame(event.currentTarget.contentDocument)}
      />
      <KioskSwitch way="leave" kiosk={kiosk} />
    </main>
  )
}
