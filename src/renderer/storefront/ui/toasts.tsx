import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { useTranslation } from 'react-i18next'
import { toast, Toaster } from 'sonner'
import { directionOf } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import styles from './toasts.module.css'

function Toasts() {
  const { t } = useTranslation('shopper')
  const direction = directionOf(useLanguage())
  return (
    <Toaster
      className={styles.toasts}
      theme="system"
      dir={direction}
      position={direction === 'rtl' ? 'top-left' : 'top-right'}
      // Below the navbar, whose cart is what a shopper reaches for next.
      offset={{ top: 80 }}
      mobileOffset={{ top: 60 }}
      duration={5000}
      containerAriaLabel={t('notifications')}
    />
  )
}

let isMounted = false

/** Toasts get a root of their own at the first one, so that a page without any never loads them. */
export function toasts(): typeof toast {
  if (!isMounted) {
    isMounted = true
    const root = createRoot(document.body.appendChild(document.createElement('div')))
    flushSync(() => root.render(<Toasts />))
  }
  return toast
}
