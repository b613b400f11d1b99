import { type SubmitEvent, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StaffCheck } from '@shared/desktop/channels'
import { isReadableOnTheWay } from '@shared/desktop/plain-http'
import { pickLanguage } from '@shared/languages'
import { formatWait } from '@shared/wait'
import type { Kiosk } from '@renderer/host/host'
import { host } from '@renderer/host/visitor-host'
import controls from '../storefront/ui/controls.module.css'
import { Dialog } from '../storefront/ui/dialog'
import styles from './kiosk.module.css'

interface Props {
  kiosk: Kiosk
  way: 'enter' | 'leave'
}

/** Entering asks for the password too, so that nobody is locked in without one. */
export function KioskSwitch(props: Props) {
  const { t } = useTranslation('preview')
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <button type="button" className={styles[props.way]} onClick={() => setAsking(true)}>
        {t(props.way === 'enter' ? 'kiosk.name' : 'kiosk.staff')}
      </button>
      {isAsking && <PasswordDialog {...props} onClose={() => setAsking(false)} />}
    </>
  )
}

function PlainHttpWarning() {
  const { t } = useTranslation('preview')
  const [url, setUrl] = useState<string>()
  useEffect(() => void host.server?.().then((server) => setUrl(server?.url)), [])
  return url && isReadableOnTheWay(url) ? <p role="note">{t('kiosk.plainHttp')}</p> : null
}

function PasswordDialog({ kiosk, way, onClose }: Props & { onClose: () => void }) {
  const { t, i18n } = useTranslation('preview')
  const [check, setCheck] = useState<StaffCheck | 'checking'>()

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const { elements } = event.currentTarget
    const valueOf = (name: string): string => (elements.namedItem(name) as HTMLInputElement).value
    setCheck('checking')
    setCheck(await kiosk.set(way === 'enter', valueOf('email'), valueOf('password')))
  }

  function describe(failed: Exclude<StaffCheck, 'passed'>): string {
    if (typeof failed === 'string') return t(`kiosk.${failed}`)
    return t('kiosk.wait', { when: formatWait(failed.waitSeconds, pickLanguage([i18n.language])) })
  }

  const field = { dir: 'ltr', autoComplete: 'off', required: true, className: controls.field }
  return (
    <Dialog title={t(`kiosk.${way}Title`)} onClose={onClose}>
      <form className={styles.form} onSubmit={(event) => void submit(event)}>
        {way === 'enter' && <p>{t('kiosk.enterText')}</p>}
        <PlainHttpWarning />
        <label>
          {t('kiosk.email')}
          <input name="email" inputMode="email" {...field} />
        </label>
        <label>
          {t('kiosk.password')}
          <input name="password" type="password" {...field} />
        </label>
        {check && check !== 'passed' && check !== 'checking' && <p role="alert">{describe(check)}</p>}
        <footer>
          <button type="button" className={controls.secondary} onClick={onClose}>
            {t('kiosk.cancel')}
          </button>
          <button className={controls.button} disabled={check === 'checking'}>
            {t(`kiosk.${way}`)}
          </button>
        </footer>
      </form>
    </Dialog>
  )
}
