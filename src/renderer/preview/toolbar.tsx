import { type ComponentProps, useSyncExternalStore } from 'react'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/visitor-host'
import { Icon, type IconName } from '../storefront/ui/icon'
import { type Device, devices } from './devices'
import { KioskSwitch } from './kiosk-switch'
import type { StorefrontFrame } from './storefront-frame'
import styles from './toolbar.module.css'

interface ToolbarProps {
  storefront: StorefrontFrame
  device: Device
  onChooseDevice: (device: Device) => void
}

export function Toolbar({ storefront, device, onChooseDevice }: ToolbarProps) {
  const { t } = useTranslation('preview')
  const { path, keys, position } = useSyncExternalStore(storefront.subscribe, storefront.whereabouts)
  return (
    <header className={styles.toolbar}>
      <Tool icon="previous" label={t('back')} disabled={position === 0} onClick={() => storefront.step(-1)} />
      <Tool
        icon="next"
        label={t('forward')}
        disabled={position === keys.length - 1}
        onClick={() => storefront.step(1)}
      />
      <Tool icon="refresh" label={t('refresh')} onClick={() => storefront.refresh()} />
      <Tool icon="home" label={t('home')} onClick={() => storefront.show('/')} />
      <div className={styles.address}>
        <output dir="ltr" aria-label={t('path')}>
          {path}
        </output>
        <span className={styles.readOnly} title={t('readOnlyHint')}>
          {t('readOnly')}
        </span>
      </div>
      <div role="group" aria-label={t('width')} className={styles.devices}>
        {devices.map((option) => (
          <Tool
            key={option}
            icon={option}
            label={t(option)}
            aria-pressed={option === device}
            onClick={() => onChooseDevice(option)}
          />
        ))}
      </div>
      {host.kiosk && <KioskSwitch way="enter" kiosk={host.kiosk} />}
    </header>
  )
}

function Tool({ icon, label, ...button }: { icon: IconName; label: string } & ComponentProps<'button'>) {
  return (
    <button type="button" className={styles.tool} aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  )
}
