import { ArrowUpOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { focusGrid } from '../grid/grid-focus'
import { headingHeight } from '../grid/use-virtual-rows'
import styles from './live.module.css'
import type { usePlace } from './use-place'

/** Tells of rows that were kept out of sight so as not to move the others. */
export function Arrivals({ arrivedAbove, showArrivals }: ReturnType<typeof usePlace>) {
  const { t } = useTranslation('office')
  return (
    <div aria-live="polite" className={styles.arrivals} style={{ insetBlockStart: headingHeight }}>
      {arrivedAbove > 0 && (
        <Button
          type="primary"
          shape="round"
          size="small"
          icon={<ArrowUpOutlined aria-hidden />}
          onClick={() => {
            showArrivals()
            focusGrid()
          }}
        >
          {t('live.arrivals', { total: arrivedAbove })}
        </Button>
      )}
    </div>
  )
}
