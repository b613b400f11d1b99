import { Alert, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { readCount } from '@shared/numbers'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { MailStatus } from './mail-status'
import { matches } from './rules'
import { SecretField, toSecret, type TypedSecret } from './secret-field'
import { orNull, SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { useSettings } from './use-settings'
import { type SectionKind, useSettingsForm } from './use-settings-form'

interface MailValues {
  mailHost: string
  mailPort: string
  mailUser: string
  mailPassword: TypedSecret
  mailFrom: string
}

const highestPort = 65_535

const kind: SectionKind<keyof MailValues, MailValues> = {
  toValues: ({ mailHost, mailPort, mailUser, mailFrom }) => ({
    mailHost: mailHost ?? '',
    mailPort: String(mailPort),
    mailUser: mailUser ?? '',
    mailPassword: '',
    mailFrom: mailFrom ?? '',
  }),
  toFields: (values) => ({
    mailHost: orNull(values.mailHost),
    mailPort: Number(readCount(values.mailPort)),
    mailUser: orNull(values.mailUser),
    mailPassword: toSecret(values.mailPassword),
    mailFrom: orNull(values.mailFrom.toLowerCase()),
  }),
  show: (field, values) => values[field],
}

export function MailSection() {
  const { t } = useTranslation('settings')
  const { source } = useSettings().mail
  const state = useSettingsForm(kind)
  return (
    <SettingsForm state={state} label={t('sections.mail')}>
      <Topic title={t('mail.title')} hint={t('mail.hint')}>
        {source === null && <Alert showIcon role="note" type="warning" title={t('mail.none')} />}
        {source === 'environment' ? (
          <Alert showIcon role="note" type="info" title={t('mail.fromEnvironment')} />
        ) : (
          <ServerFields />
        )}
        <div className={styles.pair}>
          <Form.Item
            name="mailFrom"
            label={t('labels.mailFrom')}
            extra={t('mail.fromHint')}
            rules={[matches(/^[^\s@]+@[^\s@]+$/, t('mail.notEmail'))]}
          >
            <Input dir="ltr" inputMode="email" spellCheck={false} placeholder="orders@example.com" />
          </Form.Item>
        </div>
      </Topic>
      <MailStatus hasUnsavedChanges={state.isDirty} />
    </SettingsForm>
  )
}

function ServerFields() {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const savedHost = useSettings().settings.mailHost
  const host = orNull(Form.useWatch<string | undefined>('mailHost') ?? savedHost ?? '')
  const portRule = whenGiven((typed: string) => {
    const port = readCount(typed)
    return (!port || port > highestPort) && t('mail.notPort')
  })
  return (
    <div className={styles.pair}>
      <Form.Item
        name="mailHost"
        label={t('labels.mailHost')}
        rules={[matches(/^[\w.-]+$/, t('mail.notHost'))]}
      >
        <Input dir="ltr" spellCheck={false} placeholder="smtp.example.com" />
      </Form.Item>
      <Form.Item
        name="mailPort"
        label={t('labels.mailPort')}
        extra={t('mail.portHint')}
        rules={[rules.required(), portRule]}
      >
        <Input dir="ltr" inputMode="numeric" />
      </Form.Item>
      <Form.Item name="mailUser" label={t('labels.mailUser')} rules={[matches(/^\S+$/, t('noSpaces'))]}>
        <Input dir="ltr" spellCheck={false} />
      </Form.Item>
      <SecretField
        name="mailPassword"
        droppedBecause={host === savedHost ? undefined : t('mail.otherServer')}
      />
    </div>
  )
}
