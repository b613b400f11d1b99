import { FolderOpenOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { type ChangeEvent, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { pickedFiles } from './batch/dropped-files'
import type { Dropped } from './batch/intake'

const pictureTypes = 'image/*,.heic,.heif,.avif'

interface Props {
  isFolder?: boolean
  isMain?: boolean
  onFiles: (files: Dropped[]) => void
}

export function AddButton({ isFolder = false, isMain = false, onFiles }: Props) {
  const { t } = useTranslation('photos')
  const input = useRef<HTMLInputElement>(null)
  const label = t(isFolder ? 'addFolder' : 'addPhotos')

  function onPicked({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles(pickedFiles(target.files ?? []))
    // Else picking the same files again would go unnoticed.
    target.value = ''
  }

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        {...(isFolder ? { webkitdirectory: '' } : { multiple: true, accept: pictureTypes })}
        onChange={onPicked}
      />
      <Button
        type={isMain ? 'primary' : 'default'}
        autoFocus={isMain}
        icon={isFolder ? <FolderOpenOutlined aria-hidden /> : <PlusOutlined aria-hidden />}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
    </>
  )
}
