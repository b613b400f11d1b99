import { DeleteOutlined, EditOutlined, SwapOutlined } from '@ant-design/icons'
import { useSortable } from '@dnd-kit/sortable'
import { CSS } from '@dnd-kit/utilities'
import { Button, Tooltip } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PictureDraft, PictureRules } from './picture-draft'
import { PictureImage } from './picture-image'
import styles from './pictures.module.css'

interface Props {
  picture: PictureDraft
  position: number
  rules: PictureRules
  disabled: boolean
  onCrop: () => void
  onReplace: () => void
  onRemove: () => void
}

export function PictureTile({ picture, position, rules, disabled, onCrop, onReplace, onRemove }: Props) {
  const { t } = useTranslation('pictures')
  const isOneOfSeveral = rules.max > 1
  const isMovable = isOneOfSeveral && !disabled
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({
      id: picture.key,
      disabled: !isMovable,
      attributes: { roleDescription: t('move.role') },
    })
  const name = isOneOfSeveral ? t('numbered', { position }) : t('only')

  const action = (kind: 'crop' | 'replace' | 'remove', icon: ReactNode, onClick: () => void) => (
    <Tooltip title={t(`actions.${kind}`)} placement="bottom">
      <Button type="text" size="small" aria-label={t(`actions.${kind}`)} icon={icon} onClick={onClick} />
    </Tooltip>
  )

  return (
    <div
      ref={setNodeRef}
      role="group"
      aria-label={name}
      className={styles.tile}
      data-dragging={isDragging || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <div
        ref={setActivatorNodeRef}
        className={styles.frame}
        {...(isMovable && { ...attributes, ...listeners })}
      >
        <PictureImage picture={picture} folder={rules.folder} alt={name} />
      </div>
      {isOneOfSeveral && position === 1 && <span className={styles.cover}>{t('cover')}</span>}
      {!disabled && (
        <div className={styles.actions}>
          {action('crop', <EditOutlined />, onCrop)}
          {action('replace', <SwapOutlined />, onReplace)}
          {action('remove', <DeleteOutlined />, onRemove)}
        </div>
      )}
    </div>
  )
}
