import { Segmented } from 'antd'
import { useTranslation } from 'react-i18next'
import { type Shape, shapes } from './crop'

interface Props {
  /** Null where the photos differ. */
  value: Shape | null
  disabled?: boolean
  onChange: (shape: Shape) => void
}

export function ShapePicker({ value, disabled, onChange }: Props) {
  const { t } = useTranslation('pictures')
  return (
    <Segmented<Shape | ''>
      aria-label={t('crop.shape')}
      value={value ?? ''}
      disabled={disabled}
      onChange={(shape) => shape && onChange(shape)}
      options={shapes.map((shape) => ({
        value: shape,
        label: shape === 'free' || shape === 'square' ? t(`crop.${shape}`) : shape,
      }))}
    />
  )
}
