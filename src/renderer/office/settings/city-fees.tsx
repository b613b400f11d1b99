import { DeleteOutlined } from '@ant-design/icons'
import { AutoComplete, type AutoCompleteProps, Form } from 'antd'
import { useTranslation } from 'react-i18next'
import { placeKey, suggestCities, usualCityName } from '@shared/cities'
import { limits } from '@shared/limits'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { AmountInput } from '../ui/amount-input'
import { wholeList } from '../ui/whole-list'
import { AddButton, IconButton } from './list-buttons'
import styles from './settings.module.css'

export interface CityFee {
  city: string
  feeCentimes: number | null
}

const keyOf = (city: string): string => placeKey(usualCityName(city))

export function CityFees() {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const form = Form.useFormInstance<{ cityFeesCentimes: CityFee[] }>()

  const notAbove = (index: number) =>
    whenGiven((typed: string) => {
      const above = form.getFieldsValue().cityFeesCentimes.slice(0, index)
      const isRepeat = above.some(({ city }) => keyOf(city) === keyOf(typed))
      return isRepeat && t('delivery.twice', { city: usualCityName(typed) })
    })

  return (
    <Form.List name="cityFeesCentimes">
      {(rows, { add, remove }, { errors }) => (
        <div className={styles.rows}>
          {rows.map(({ key, name: index }) => (
            <div key={key} className={styles.cityFee}>
              <Form.Item
                name={[index, 'city']}
                rules={[rules.required(), rules.length({ max: limits.cityMax }), notAbove(index)]}
              >
                <CityInput
                  aria-label={t('delivery.cityAt', { position: index + 1 })}
                  placeholder={t('delivery.city')}
                />
              </Form.Item>
              <Form.Item
                name={[index, 'feeCentimes']}
                rules={[rules.required(), rules.amount({ zeroAllowed: true })]}
              >
                <AmountInput aria-label={t('delivery.feeAt', { position: index + 1 })} />
              </Form.Item>
              <IconButton label={t('remove')} icon={<DeleteOutlined />} onClick={() => remove(index)} />
            </div>
          ))}
          <Form.ErrorList errors={errors} className={styles.listErrors} />
          {rows.length < limits.cityFeesMax && (
            <AddButton onClick={() => add({ city: '', feeCentimes: null })}>
              {t('delivery.addCity')}
            </AddButton>
          )}
        </div>
      )}
    </Form.List>
  )
}

/** Offers the known cities for any of their spellings, and takes any other place as typed. */
function CityInput(input: AutoCompleteProps<string>) {
  const options = suggestCities(input.value ?? '').map(({ name, arabic }) => ({
    value: name,
    label: (
      <span className={styles.cityOption}>
        <bdi>{name}</bdi> <bdi lang="ar">{arabic}</bdi>
      </span>
    ),
  }))
  // Only a row that has just been added is empty as it appears.
  return <AutoComplete {...input} options={options} {...wholeList} autoFocus={input.value === ''} />
}
