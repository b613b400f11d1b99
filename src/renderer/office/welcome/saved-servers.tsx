import { CloseOutlined, CloudServerOutlined } from '@ant-design/icons'
import { Button, Tooltip } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { SavedServer } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { ConnectProblem } from './connect-problem'
import { useAttempt } from './use-attempt'
import styles from './welcome.module.css'

interface SavedServersProps {
  shops: Shops
  servers: SavedServer[]
  onEnter: () => void
}

/** The servers that have been connected to, the latest first. */
export function SavedServers({ shops, servers, onEnter }: SavedServersProps) {
  const { t } = useTranslation('welcome')
  const connect = useAttempt(shops.connect, onEnter)
  const [chosenUrl, setChosenUrl] = useState<string>()
  if (servers.length === 0) return null

  function open(url: string): void {
    setChosenUrl(url)
    connect.start(url)
  }

  return (
    <section className={styles.saved} aria-label={t('saved.title')}>
      <h2>{t('saved.title')}</h2>
      <ConnectProblem
        shops={shops}
        failure={connect.failure}
        onTrust={connect.start}
        onCancel={connect.dismiss}
      />
      <ul>
        {servers.map(({ url, name }) => (
          <li key={url}>
            <Button
              type="text"
              className={styles.savedServer}
              icon={<CloudServerOutlined aria-hidden />}
              loading={connect.isPending && url === chosenUrl}
              onClick={() => open(url)}
            >
              {name && <bdi>{name}</bdi>}
              <bdi className={name && styles.hint}>{url}</bdi>
            </Button>
            <Tooltip title={t('saved.forgetHint')}>
              <Button
                type="text"
                aria-label={t('saved.forget', { url })}
                icon={<CloseOutlined />}
                onClick={() => shops.forget(url)}
              />
            </Tooltip>
          </li>
        ))}
      </ul>
    </section>
  )
}
