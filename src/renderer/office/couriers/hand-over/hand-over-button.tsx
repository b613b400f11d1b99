import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { OrderQuery, Selection } from '@renderer/api/list-query'
import { supports } from '../../api'
import { paths } from '../paths'

export interface HandOverStart {
  selection: Selection<OrderQuery>
}

/** Begins a hand-over with these orders. */
export function HandOverButton({ selection }: HandOverStart) {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  if (!supports('couriers')) return null
  return (
    <Button onClick={() => void navigate(paths.newHandOver, { state: { selection } })}>
      {t('handOver.start')}
    </Button>
  )
}
