import { ArrowDownOutlined, ArrowUpOutlined, PushpinFilled, PushpinOutlined } from '@ant-design/icons'
import { Button, Checkbox } from 'antd'
import { useTranslation } from 'react-i18next'
import {
  type Arranged,
  type ColumnLayout,
  columnWidth,
  defaultLayout,
  withMoved,
  withPinned,
  withShown,
  withWidth,
} from './column-layout'
import { IconButton } from './icon-button'
import styles from './layout.module.css'

interface ColumnsPanelProps {
  columns: Arranged<{ id: string; title: string; width: number }>[]
  layout: ColumnLayout
  onChange: (layout: ColumnLayout) => void
}

export function ColumnsPanel({ columns, layout, onChange }: ColumnsPanelProps) {
  const { t } = useTranslation('sheet')
  const shownCount = columns.filter(({ isShown }) => isShown).length

  return (
    <>
      <ul className={styles.list}>
        {columns.map(({ id, title, width, isShown, isPinned }, position) => {
          const [before, after] = [columns[position - 1], columns[position + 1]]
          return (
            <li key={id}>
              <Checkbox
                className={styles.name}
                checked={isShown}
                disabled={isShown && shownCount === 1}
                onChange={({ target }) => onChange(withShown(layout, id, target.checked))}
              >
                {title}
              </Checkbox>
              <input
                type="range"
                {...columnWidth}
                step={8}
                aria-label={t('columns.width', { title })}
                title={t('columns.width', { title })}
                disabled={!isShown}
                value={width}
                onChange={({ target }) => onChange(withWidth(layout, id, target.valueAsNumber))}
              />
              <IconButton
                label={t('columns.pin', { title })}
                icon={isPinned ? <PushpinFilled /> : <PushpinOutlined />}
                isPressed={isPinned}
                onClick={() => onChange(withPinned(layout, id, !isPinned))}
              />
              <IconButton
                label={t('columns.earlier', { title })}
                icon={<ArrowUpOutlined />}
                isIdle={!before}
                onClick={() => before && onChange(withMoved(layout, columns, id, before.id))}
              />
              <IconButton
                label={t('columns.later', { title })}
                icon={<ArrowDownOutlined />}
                isIdle={!after}
                onClick={() => after && onChange(withMoved(layout, columns, id, after.id))}
              />
            </li>
          )
        })}
      </ul>
      <div className={styles.foot}>
        <Button size="small" onClick={() => onChange(defaultLayout)}>
          {t('columns.reset')}
        </Button>
      </div>
    </>
  )
}
