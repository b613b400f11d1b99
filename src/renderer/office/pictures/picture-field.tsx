import { LoadingOutlined, PlusOutlined } from '@ant-design/icons'
import { Alert, Typography } from 'antd'
import { type ChangeEvent, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { CropDialog } from './crop-dialog'
import type { PictureDraft, PictureRules } from './picture-draft'
import { PictureTile } from './picture-tile'
import styles from './pictures.module.css'
import { SortablePictures } from './sortable-pictures'
import { useIncomingFiles } from './use-incoming-files'
import { usePictureEditing } from './use-picture-editing'

interface Props {
  rules: PictureRules
  /** Is handed each piece of decoding or cropping, so that the form can wait for it before saving. */
  onWork: (work: Promise<void>) => void
  disabled?: boolean
  /** For a logo in a row of fields. */
  isCompact?: boolean
  /** The rest come from `Form.Item`. */
  id?: string
  value?: PictureDraft[]
  onChange?: (pictures: PictureDraft[]) => void
  'aria-describedby'?: string
}

/** Pictures that are picked, dropped or pasted, then ordered, cropped, replaced or removed. */
export function PictureField({
  rules,
  onWork,
  disabled = false,
  isCompact,
  value: pictures = [],
  ...item
}: Props) {
  const { t } = useTranslation('pictures')
  const field = useRef<HTMLDivElement>(null)
  const picker = useRef<HTMLInputElement>(null)
  const keyToReplace = useRef<string>(undefined)
  const onChange = (next: PictureDraft[]): void => item.onChange?.(next)
  const editing = usePictureEditing({ pictures, rules, onChange, onWork })
  const isLogo = rules.max === 1

  function take(files: File[], replacedKey?: string): void {
    const [first] = files
    if (!first || disabled) return
    const key = replacedKey ?? (isLogo && files.length === 1 ? pictures[0]?.key : undefined)
    if (key) editing.replace(key, first)
    else editing.add(files)
  }
  const isDraggedOver = useIncomingFiles(field, ({ files }) => take([...files]))

  function pick(replacedKey?: string): void {
    if (!picker.current) return
    keyToReplace.current = replacedKey
    picker.current.multiple = !replacedKey && !isLogo
    picker.current.click()
  }

  function onPicked({ target }: ChangeEvent<HTMLInputElement>): void {
    take([...(target.files ?? [])], keyToReplace.current)
    // Else picking the same file again would go unnoticed.
    target.value = ''
  }

  return (
    <div
      ref={field}
      className={styles.field}
      data-logo={isLogo || undefined}
      data-compact={isCompact || undefined}
      data-dragged-over={(isDraggedOver && !disabled) || undefined}
      aria-busy={editing.isWorking}
    >
      <div className={styles.tiles}>
        <SortablePictures pictures={pictures} onChange={onChange}>
          {pictures.map((picture, index) => (
            <PictureTile
              key={picture.key}
              picture={picture}
              position={index + 1}
              rules={rules}
              disabled={disabled}
              onCrop={() => editing.startCrop(picture.key)}
              onReplace={() => pick(picture.key)}
              onRemove={() => editing.remove(picture.key)}
            />
          ))}
        </SortablePictures>
        {pictures.length < rules.max && (
          <button
            id={item.id}
            type="button"
            className={styles.slot}
            aria-label={t('add')}
            aria-describedby={item['aria-describedby']}
            disabled={disabled}
            onClick={() => pick()}
          >
            {editing.isWorking ? <LoadingOutlined /> : <PlusOutlined />}
            {t('add')}
          </button>
        )}
      </div>
      <input ref={picker} type="file" accept="image/*,.heic,.heif" hidden onChange={onPicked} />

      {!isLogo && !disabled && (
        <Typography.Text type="secondary" className={styles.hint}>
          {pictures.length > 1 ? t('hints.order') : t('hints.add', { max: rules.max, n: rules.minSide })}
        </Typography.Text>
      )}
      {editing.problems.length > 0 && (
        <Alert
          type="warning"
          showIcon
          className={styles.problems}
          closable={{ 'aria-label': t('dismiss'), onClose: editing.dismissProblems }}
          title={editing.problems.map(({ names, message }, index) => (
            <p key={index}>
              {names.length > 0 && <bdi className={styles.fileNames}>{names.join(', ')}</bdi>} {message}
            </p>
          ))}
        />
      )}
      {editing.cropping && (
        <CropDialog
          key={editing.cropping.key}
          original={editing.cropping.original}
          initialCrop={editing.cropping.crop}
          minSide={rules.minSide}
          onCrop={editing.finishCrop}
          onCancel={editing.cancelCrop}
        />
      )}
    </div>
  )
}
