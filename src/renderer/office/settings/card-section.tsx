import { useQuery } from '@tanstack/react-query'
import { Alert, Form, Radio } from 'antd'
import { useTranslation } from 'react-i18next'
import type { CardProviderName } from '@shared/settings'
import { CmiFields, StripeFields } from './provider-fields'
import { toSecret, type TypedSecret } from './secret-field'
import { orNull, SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { storefrontQuery, useSettings } from './use-settings'
import { type SectionKind, useSettingsForm } from './use-settings-form'

type Choice = CardProviderName | 'none'

interface CardValues {
  cardProvider: Choice
  stripeSecretKey: TypedSecret
  stripeWebhookSecret: TypedSecret
  cmiClientId: string
  cmiStoreKey: TypedSecret
  cmiGatewayUrl: string
}

const kind: Omit<SectionKind<keyof CardValues, CardValues>, 'show'> = {
  toValues: ({ cardProvider, cmiClientId, cmiGatewayUrl }) => ({
    cardProvider: cardProvider ?? 'none',
    stripeSecretKey: '',
    stripeWebhookSecret: '',
    cmiClientId: cmiClientId ?? '',
    cmiStoreKey: '',
    cmiGatewayUrl: cmiGatewayUrl ?? '',
  }),
  toFields: (values) => ({
    cardProvider: values.cardProvider === 'none' ? null : values.cardProvider,
    stripeSecretKey: toSecret(values.stripeSecretKey),
    stripeWebhookSecret: toSecret(values.stripeWebhookSecret),
    cmiClientId: orNull(values.cmiClientId),
    cmiStoreKey: toSecret(values.cmiStoreKey),
    cmiGatewayUrl: orNull(values.cmiGatewayUrl),
  }),
}

const isOnThisComputer = (url: string): boolean => ['127.0.0.1', 'localhost'].includes(new URL(url).hostname)

export function CardSection() {
  const { t } = useTranslation('settings')
  const { settings, storedSecrets, stripeWebhookUrl } = useSettings()
  const { data: storefront, isFetching } = useQuery(storefrontQuery)
  const isWithheld = settings.cardProvider !== null && storefront?.cardProvider === null && !isFetching
  const choices: Choice[] = storefront?.isDemo
    ? ['none', 'cmi', 'stripe', 'practice']
    : ['none', 'cmi', 'stripe']
  const state = useSettingsForm<keyof CardValues, CardValues>({
    ...kind,
    show: (field, values) => (field === 'cardProvider' ? t(`card.${values[field]}.name`) : values[field]),
  })
  const values: CardValues = Form.useWatch([], { form: state.form, preserve: true }) ?? state.initialValues
  const chosen = values.cardProvider
  const isReal = chosen === 'stripe' || chosen === 'cmi'

  /** Keys that are stored or typed stay in view, so that none is kept or saved unseen. */
  function isInView(provider: 'stripe' | 'cmi'): boolean {
    const typed = Object.entries(values).flatMap(([name, value]) => (value ? [name] : []))
    return chosen === provider || [...storedSecrets, ...typed].some((name) => name.startsWith(provider))
  }

  return (
    <SettingsForm state={state} label={t('sections.card')}>
      <Topic title={t('labels.cardProvider')} hint={t('card.hint')}>
        {/* With a rule it is checked at each save, which clears an earlier refusal by the shop. */}
        <Form.Item name="cardProvider" rules={[{ required: true }]}>
          <Radio.Group aria-label={t('labels.cardProvider')} className={styles.providers}>
            {choices.map((choice) => (
              <Radio key={choice} value={choice}>
                <strong>{t(`card.${choice}.name`)}</strong> <small>{t(`card.${choice}.about`)}</small>
              </Radio>
            ))}
          </Radio.Group>
        </Form.Item>
        {isWithheld && <Alert showIcon type="error" title={t('card.withheld')} />}
        {isReal && <Alert showIcon role="note" type="warning" title={t('card.untried')} />}
        {isReal && isOnThisComputer(stripeWebhookUrl) && (
          <Alert showIcon role="note" type="warning" title={t('card.unreachable')} />
        )}
      </Topic>
      {isInView('cmi') && <CmiFields isChosen={chosen === 'cmi'} />}
      {isInView('stripe') && <StripeFields isChosen={chosen === 'stripe'} />}
    </SettingsForm>
  )
}
