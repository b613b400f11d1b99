import { useTranslation } from 'react-i18next'
import { isRouteErrorResponse, useRouteError } from 'react-router-dom'
import controls from '../ui/controls.module.css'
import { isolate } from '../ui/isolate'
import { Notice } from '../ui/notice'

function describe(error: unknown): string {
  if (isRouteErrorResponse(error)) return `${error.status} ${error.statusText}`
  return error instanceof Error ? error.message : String(error)
}

export function CrashPage() {
  const { t } = useTranslation('storefront')
  const error = useRouteError()
  return (
    <main>
      <Notice isPage icon="warning" title={t('crash.title')} hint={isolate(describe(error))}>
        {/* A whole page load, which leaves the broken state behind. */}
        <a href="/" className={controls.button}>
          {t('crash.home')}
        </a>
      </Notice>
    </main>
  )
}
