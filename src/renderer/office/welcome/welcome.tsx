import {
  CloudServerOutlined,
  ExperimentOutlined,
  HistoryOutlined,
  LoadingOutlined,
  ShopOutlined,
} from '@ant-design/icons'
import { type ReactNode, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { DemoLogin, ShopsOverview } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { RestoreButton } from '../backups/restore-button'
import { RestoredAlert } from '../backups/restored-alert'
import { LanguagePicker } from '../ui/language-picker'
import { Logo } from '../ui/logo'
import { Problem } from './problem'
import { SavedServers } from './saved-servers'
import { ConnectStep, CreateStep, DemoLoginStep, DemoProgressStep } from './steps'
import { useAttempt } from './use-attempt'
import styles from './welcome.module.css'

type Form = 'create' | 'connect'

interface WelcomeProps {
  shops: Shops
  overview: ShopsOverview
  onEnter: () => void
}

/** The three ways into a shop. */
export function Welcome({ shops, overview, onEnter }: WelcomeProps) {
  const { t } = useTranslation(['welcome', 'backups'])
  const [form, setForm] = useState<Form>()
  const [lastForm, setLastForm] = useState<Form>()
  const [demoProgress, setDemoProgress] = useState(0)
  const [demoLogin, setDemoLogin] = useState<DemoLogin>()
  const own = useAttempt(shops.openOwn, onEnter)
  const demo = useAttempt(shops.openDemo, ({ login }) => setDemoLogin(login))
  const { ownShopName, hasDemo, servers, restored } = overview

  function onBack(): void {
    setLastForm(form)
    setForm(undefined)
  }

  const step = { shops, onEnter, onBack }
  if (form === 'create') return <CreateStep {...step} />
  if (form === 'connect') return <ConnectStep {...step} />
  if (demoLogin) return <DemoLoginStep login={demoLogin} onEnter={onEnter} />
  if (demo.isPending) return <DemoProgressStep fraction={demoProgress} />

  return (
    <main className={styles.welcome}>
      <header>
        <Logo size={64} />
        <h1>{t('title')}</h1>
        <p>{t('subtitle')}</p>
      </header>
      <Problem shops={shops} failure={demo.failure ?? own.failure} />
      {restored && <RestoredAlert restored={restored} />}
      <fieldset className={styles.choices} disabled={own.isPending}>
        {ownShopName === undefined ? (
          <Choice
            icon={<ShopOutlined />}
            title={t('create.title')}
            hasFocus={lastForm === 'create'}
            onChoose={() => setForm('create')}
          >
            {t('create.text')}
          </Choice>
        ) : (
          <Choice
            icon={own.isPending ? <LoadingOutlined /> : <ShopOutlined />}
            title={t('own.title', { name: ownShopName })}
            onChoose={() => own.start()}
          >
            {t('own.text')}
          </Choice>
        )}
        <Choice
          icon={<ExperimentOutlined />}
          title={t('demo.title')}
          onChoose={() => demo.start(setDemoProgress)}
        >
          {hasDemo ? t('demo.resumeText') : t('demo.text')}
        </Choice>
        <Choice
          icon={<CloudServerOutlined />}
          title={t('connect.title')}
          hasFocus={lastForm === 'connect'}
          onChoose={() => setForm('connect')}
        >
          {t('connect.text')}
        </Choice>
      </fieldset>
      <RestoreButton
        type="text"
        className={styles.underForm}
        icon={<HistoryOutlined aria-hidden />}
        backups={shops.backups}
      >
        {t('backups:restore.open')}
      </RestoreButton>
      <SavedServers shops={shops} servers={servers} onEnter={onEnter} />
      <LanguagePicker />
    </main>
  )
}

interface ChoiceProps {
  icon: ReactNode
  title: string
  children: string
  /** Coming back from its form. */
  hasFocus?: boolean
  onChoose: () => void
}

function Choice({ icon, title, children, hasFocus, onChoose }: ChoiceProps) {
  const textId = useId()
  return (
    <button
      type="button"
      className={styles.choice}
      autoFocus={hasFocus}
      aria-label={title}
      aria-describedby={textId}
      onClick={onChoose}
    >
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <strong>{title}</strong>
      <span id={textId}>{children}</span>
    </button>
  )
}
