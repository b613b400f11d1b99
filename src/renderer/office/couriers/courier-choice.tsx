import { CarOutlined } from '@ant-design/icons'
import { Button, Select } from 'antd'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { ChoiceFilter } from '../grid/filters'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import styles from './couriers.module.css'
import { paths } from './paths'
import { type useChosenCourier, useCouriers } from './use-couriers'

type Choice = ReturnType<typeof useChosenCourier>

export function CourierSelect({ couriers, courier, choose }: Choice) {
  const { t } = useTranslation('couriers')
  return (
    <label className={styles.labelled}>
      {t('columns.courier')}
      <Select
        className={styles.courierSelect}
        value={courier?.id}
        options={couriers.data?.map(({ id, name }) => ({ value: id, label: name }))}
        showSearch={{ optionFilterProp: 'label' }}
        onChange={choose}
      />
    </label>
  )
}

export function CourierFilter() {
  const { t } = useTranslation('couriers')
  const choices = useCouriers().data?.map(({ id, name }) => ({ value: id, label: name })) ?? []
  return <ChoiceFilter name="courier" label={t('columns.courier')} choices={choices} />
}

/** Stands in for a screen that needs a courier, while they load or when there is none. */
export function NoCourier({
  query,
}: {
  query: Pick<Choice['couriers'], 'isPending' | 'error'> & { refetch(): unknown }
}) {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  if (query.error) return <LoadFailed error={query.error} onRetry={() => query.refetch()} />
  if (query.isPending) return <Loading />
  return (
    <Notice icon={<CarOutlined />} title={t('empty.couriers')} hint={t('empty.couriersHint')}>
      <Button type="primary" onClick={() => void navigate(paths.newCourier)}>
        {t('courier.add')}
      </Button>
    </Notice>
  )
}
