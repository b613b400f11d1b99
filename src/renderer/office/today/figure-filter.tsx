import { CloseOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { formatPhone } from '@shared/phone'
import { useLanguage } from '@renderer/locales/use-language'
import { useListAddress } from '../grid/list-address'
import { courierParameters, figureParameters, readOrderSet } from './figure-address'
import { formatPeriod } from './period'

/** On the orders list: says which figure or customer it has been narrowed to, and takes that off. */
export function FigureFilter() {
  const { t } = useTranslation('today')
  const language = useLanguage()
  const { parameters, change } = useListAddress()
  const set = readOrderSet(parameters)
  const courierPart = courierParameters.find((name) => set[name])
  const parts = [
    set.figure && t(`figures.${set.figure}`),
    courierPart && t(`figures.${courierPart}`),
    set.about,
    set.city,
    set.phone && formatPhone(set.phone),
    (set.from ?? set.to) && formatPeriod(set, language),
  ].filter(Boolean)
  if (parts.length === 0) return null

  return (
    <Button
      color="primary"
      variant="filled"
      icon={<CloseOutlined aria-label={t('takeOff')} />}
      iconPlacement="end"
      onClick={() => change(Object.fromEntries(figureParameters.map((name) => [name, null])))}
    >
      {parts.map((part, index) => (
        <span key={index}>
          {index > 0 && '· '}
          <bdi>{part}</bdi>
        </span>
      ))}
    </Button>
  )
}
