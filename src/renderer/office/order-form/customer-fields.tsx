import { AutoComplete, Input, Radio } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { cityNameIn, suggestCities, usualCityName } from '@shared/cities'
import { type Language, languageNames, languages } from '@shared/languages'
import { limits } from '@shared/limits'
import { useLanguage } from '@renderer/locales/use-language'
import { wholeList } from '../ui/whole-list'
import { FormField, inputProps, useOrderForm } from './form-field'
import styles from './order-form.module.css'

const lengths = { phone: 40, name: limits.personName.max, details: limits.noteMax, postalCode: 20 }

function TextField({ name, hint }: { name: keyof typeof lengths; hint?: ReactNode }) {
  const { values, problems, set } = useOrderForm()
  return (
    <FormField name={name} hint={hint}>
      <Input
        {...inputProps(name, problems)}
        type={name === 'phone' ? 'tel' : 'text'}
        dir={name === 'phone' ? 'ltr' : 'auto'}
        maxLength={lengths[name]}
        value={values[name]}
        onChange={({ target }) => set(name, target.value)}
      />
    </FormField>
  )
}

export function CustomerFields({ phoneHint }: { phoneHint?: ReactNode }) {
  const { t } = useTranslation('orderForm')
  const language = useLanguage()
  const { values, problems, set } = useOrderForm()
  const city = usualCityName(values.city)
  // Enter and Tab take the first suggestion, so there is none for an empty box or a city that is spelt out.
  const found = values.city.trim() === '' ? [] : suggestCities(values.city)
  const suggested = found.some(({ name }) => name === values.city) ? [] : found
  return (
    <>
      <TextField name="phone" hint={phoneHint} />
      <TextField name="name" />
      <TextField name="details" />
      <div className={styles.pair}>
        <FormField name="city">
          <AutoComplete
            {...inputProps('city', problems)}
            maxLength={limits.cityMax}
            defaultActiveFirstOption
            {...wholeList}
            options={suggested.map(({ name }) => ({ value: name, label: cityNameIn(language, name) }))}
            value={values.city}
            onChange={(typed: string) => set('city', typed)}
            onBlur={() => city !== values.city && set('city', city)}
          />
        </FormField>
        <TextField name="postalCode" />
      </div>
      <FormField name="language">
        <Radio.Group
          name="language"
          aria-label={t('fields.language')}
          options={languages.map((value) => ({
            value,
            label: <span lang={value}>{languageNames[value]}</span>,
          }))}
          value={values.language}
          onChange={({ target }) => set('language', target.value as Language)}
        />
      </FormField>
    </>
  )
}
