import { Button, Form, Input, Progress, Typography } from 'antd'
import { useTranslation } from 'react-i18next'
import type { DemoLogin } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { EntryScreen } from '../session/entry-screen'
import { SetupForm } from '../session/setup-form'
import { ConnectProblem } from './connect-problem'
import { Problem } from './problem'
import { useAttempt } from './use-attempt'
import styles from './welcome.module.css'

interface StepProps {
  shops: Shops
  onEnter: () => void
  onBack: () => void
}

function Back({ isDisabled, onBack }: { isDisabled: boolean; onBack: () => void }) {
  const { t } = useTranslation('welcome')
  return (
    <Button type="text" className={styles.underForm} disabled={isDisabled} onClick={onBack}>
      {t('back')}
    </Button>
  )
}

export function CreateStep({ shops, onEnter, onBack }: StepProps) {
  const { t } = useTranslation('welcome')
  const create = useAttempt(shops.create, onEnter)
  return (
    <EntryScreen title={t('create.title')} subtitle={t('create.hosting')}>
      <Problem shops={shops} failure={create.failure} />
      <SetupForm isPending={create.isPending} onSubmit={create.start} />
      <Back isDisabled={create.isPending} onBack={onBack} />
    </EntryScreen>
  )
}

export function ConnectStep({ shops, onEnter, onBack }: StepProps) {
  const { t } = useTranslation('welcome')
  const connect = useAttempt(shops.connect, onEnter)
  return (
    <EntryScreen title={t('connect.title')} subtitle={t('connect.text')}>
      <ConnectProblem
        shops={shops}
        failure={connect.failure}
        onTrust={connect.start}
        onCancel={connect.dismiss}
      />
      <Form<{ address: string }>
        name="connect"
        layout="vertical"
        onFinish={({ address }) => connect.start(address)}
      >
        <Form.Item
          name="address"
          label={t('connect.address')}
          rules={[{ required: true, whitespace: true, message: t('connect.addressRequired') }]}
        >
          <Input dir="ltr" inputMode="url" autoFocus placeholder="shop.example.ma" />
        </Form.Item>
        <Button type="primary" htmlType="submit" block loading={connect.isPending}>
          {t('connect.submit')}
        </Button>
      </Form>
      <Back isDisabled={connect.isPending} onBack={onBack} />
    </EntryScreen>
  )
}

export function DemoProgressStep({ fraction }: { fraction: number }) {
  const { t } = useTranslation('welcome')
  return (
    <EntryScreen title={t('demo.preparing')} subtitle={t('demo.preparingText')}>
      <Progress
        percent={Math.round(fraction * 100)}
        status="normal"
        strokeColor="var(--ant-color-primary)"
        aria-label={t('demo.preparing')}
      />
    </EntryScreen>
  )
}

export function DemoLoginStep({ login, onEnter }: { login: DemoLogin; onEnter: () => void }) {
  const { t } = useTranslation(['welcome', 'office'])
  return (
    <EntryScreen title={t('demo.ready')} subtitle={t('demo.readyText')}>
      <dl className={styles.login}>
        {(['email', 'password'] as const).map((part) => (
          <div key={part}>
            <dt>{t(`office:session.${part}`)}</dt>
            <dd>
              <Typography.Text copyable={{ text: login[part] }}>
                <bdi>{login[part]}</bdi>
              </Typography.Text>
            </dd>
          </div>
        ))}
      </dl>
      <p className={styles.hint}>{t('demo.lostPassword')}</p>
      <Button type="primary" block autoFocus onClick={onEnter}>
        {t('demo.enter')}
      </Button>
    </EntryScreen>
  )
}
