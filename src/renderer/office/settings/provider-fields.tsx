import { Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { fieldRules } from '../record-form/field-rules'
import { matches } from './rules'
import { SecretField } from './secret-field'
import { Topic } from './settings-form'
import styles from './settings.module.css'
import { useSettings } from './use-settings'

const stripeEvents = ['checkout.session.completed', 'checkout.session.expired']

interface ProviderProps {
  /** The chosen provider needs all its keys. Another's can be removed. */
  isChosen: boolean
}

export function StripeFields({ isChosen }: ProviderProps) {
  const { t } = useTranslation('settings')
  const { stripeWebhookUrl } = useSettings()
  return (
    <Topic title={t('card.stripe.name')} hint={t('card.stripe.setUp')}>
      <dl className={styles.toCopy}>
        <dt>{t('card.stripe.webhook')}</dt>
        <dd>
          <code dir="ltr">{stripeWebhookUrl}</code>
        </dd>
        <dt>{t('card.stripe.events')}</dt>
        <dd>
          {stripeEvents.map((event) => (
            <code key={event}>{event}</code>
          ))}
        </dd>
      </dl>
      <div className={styles.pair}>
        <SecretField
          name="stripeSecretKey"
          isNeeded={isChosen}
          rules={[matches(/^[sr]k_\S+$/, t('card.stripe.notSecretKey'))]}
        />
        <SecretField
          name="stripeWebhookSecret"
          isNeeded={isChosen}
          rules={[matches(/^whsec_\S+$/, t('card.stripe.notSigningSecret'))]}
        />
      </div>
    </Topic>
  )
}

export function CmiFields({ isChosen }: ProviderProps) {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const needed = isChosen ? [rules.required()] : []
  return (
    <Topic title={t('card.cmi.name')} hint={t('card.cmi.setUp')}>
      <div className={styles.pair}>
        <Form.Item
          name="cmiClientId"
          label={t('labels.cmiClientId')}
          rules={[...needed, matches(/^\S+$/, t('noSpaces'))]}
        >
          <Input dir="ltr" spellCheck={false} />
        </Form.Item>
        <SecretField name="cmiStoreKey" isNeeded={isChosen} />
      </div>
      <Form.Item
        name="cmiGatewayUrl"
        label={t('labels.cmiGatewayUrl')}
        rules={[...needed, matches(/^(https:\/\/|http:\/\/127\.0\.0\.1\b)\S+$/, t('notHttps'))]}
      >
        <Input dir="ltr" inputMode="url" placeholder="https://…/fim/est3Dgate" />
      </Form.Item>
    </Topic>
  )
}
