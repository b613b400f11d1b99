import { useQuery } from '@tanstack/react-query'
import { Button, Flex, Modal } from 'antd'
import { useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useReturnFocus } from '../ui/use-return-focus'
import { type Crop, wholeCrop } from './crop'
import { CropEditor } from './crop-editor'
import { OutputSize } from './output-size'
import { proofQuery } from './proof'
import type { Original } from './read-picture'

interface Props {
  original: Original
  initialCrop: Crop
  minSide: number
  onCrop: (crop: Crop) => void
  onCancel: () => void
}

export function CropDialog({ original, initialCrop, minSide, onCrop, onCancel }: Props) {
  const { t } = useTranslation('pictures')
  const [crop, setCrop] = useState(initialCrop)
  const stage = useRef<HTMLDivElement>(null)
  const proof = useQuery(proofQuery(useId(), async () => original))
  useReturnFocus()

  return (
    <Modal
      open
      centered
      width={800}
      title={t('crop.title')}
      mask={{ closable: false }}
      onCancel={onCancel}
      afterOpenChange={() => stage.current?.focus()}
      footer={
        <Flex align="center" gap="small">
          <OutputSize crop={crop} />
          <Button type="text" onClick={() => setCrop(wholeCrop(original))}>
            {t('crop.reset')}
          </Button>
          <Button onClick={onCancel}>{t('crop.cancel')}</Button>
          <Button type="primary" onClick={() => onCrop(crop)}>
            {t('crop.confirm')}
          </Button>
        </Flex>
      }
    >
      <CropEditor
        image={proof.data}
        size={original}
        crop={crop}
        minSide={minSide}
        keysHint={t('crop.keys')}
        stageRef={stage}
        onChange={setCrop}
        onEnter={() => onCrop(crop)}
      />
    </Modal>
  )
}
