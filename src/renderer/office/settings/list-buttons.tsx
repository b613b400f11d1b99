import { PlusOutlined } from '@ant-design/icons'
import { Button, type ButtonProps, Tooltip } from 'antd'
import styles from './settings.module.css'

export function AddButton(button: ButtonProps) {
  return <Button {...button} className={styles.add} icon={<PlusOutlined aria-hidden />} />
}

export function IconButton({ label, ...button }: ButtonProps & { label: string }) {
  return (
    <Tooltip title={label}>
      <Button {...button} type="text" aria-label={label} />
    </Tooltip>
  )
}
