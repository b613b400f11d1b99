import { Button, type ButtonProps } from 'antd'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { OrderQuery, Selection } from '@renderer/api/list-query'
import { supports } from '../../api'
import { paths } from '../paths'

export interface HandOverStart {
  selection: Selection<OrderQuery>
}

interface HandOverButtonProps extends HandOverStart, Pick<ButtonProps, 'size'> {
  /** For a crowded bar. */
  isBrief?: boolean
}

/** Begins a hand-over with these orders. */
export function HandOverButton({ selection, size, isBrief }: HandOverButtonProps) {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  if (!supports('couriers')) return null
  return (
    <Button size={size} onClick={() => void navigate(paths.newHandOver, { state: { selection } })}>
      {t(isBrief ? 'handOver.startBriefly' : 'handOver.start')}
    </Button>
  )
}
