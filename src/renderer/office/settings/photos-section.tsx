import { Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { readCount } from '@shared/numbers'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { type SectionKind, useSettingsForm } from './use-settings-form'

const { min, max, usual } = limits.cropWidth

const kind: SectionKind<'cropWidthMax', { cropWidthMax: string }> = {
  toValues: ({ cropWidthMax }) => ({ cropWidthMax: String(cropWidthMax) }),
  toFields: ({ cropWidthMax }) => ({ cropWidthMax: readCount(cropWidthMax) ?? usual }),
  show: (field, values) => values[field],
}

export function PhotosSection() {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const state = useSettingsForm(kind)
  const inRange = whenGiven((typed: string) => {
    const width = readCount(typed) ?? 0
    return (width < min || width > max) && t('photos.outOfRange', { min, max })
  })
  return (
    <SettingsForm state={state} label={t('sections.photos')}>
      <Topic title={t('photos.title')} hint={t('photos.hint')}>
        <div className={styles.pair}>
          <Form.Item name="cropWidthMax" label={t('labels.cropWidthMax')} rules={[rules.required(), inRange]}>
            <Input inputMode="numeric" suffix="px" />
          </Form.Item>
        </div>
      </Topic>
    </SettingsForm>
  )
}
