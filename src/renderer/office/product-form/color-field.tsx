import { CloseOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, ColorPicker, Flex } from 'antd'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { colorNameIn, palette } from '@shared/colors'
import { limits } from '@shared/limits'
import { useLanguage } from '@renderer/locales/use-language'
import styles from './color-field.module.css'
import { ColorName } from './color-name'

interface ColorFieldProps {
  disabled?: boolean
  /** The rest come from `Form.Item`. */
  id?: string
  value?: string[]
  onChange?: (colors: string[]) => void
}

/** The chosen colours, each removed by a click, and a picker that adds common or mixed ones. */
export function ColorField({ disabled, id, value: colors = [], onChange }: ColorFieldProps) {
  const { t } = useTranslation('productForm')
  const language = useLanguage()
  const [isOpen, setIsOpen] = useState(false)
  const [mixed, setMixed] = useState('#17634a')
  const opener = useRef<HTMLButtonElement>(null)

  function close(): void {
    setIsOpen(false)
    opener.current?.focus()
  }

  function add(color: string): void {
    if (!colors.includes(color) && colors.length < limits.colorsMax) onChange?.([...colors, color])
    close()
  }

  function remove(color: string): void {
    onChange?.(colors.filter((other) => other !== color))
    opener.current?.focus()
  }

  function onPanelKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') close()
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement) add(mixed)
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  // Ant Design's picker names neither of its controls, and has no props for their names.
  function nameControls(mixer: HTMLDivElement | null): void {
    mixer?.querySelector('[role=slider]')?.setAttribute('aria-label', t('colors.hue'))
    mixer?.querySelector('input')?.setAttribute('aria-label', t('colors.code'))
  }

  const panel = (picker: ReactNode) => (
    <div className={styles.panel} role="group" aria-label={t('colors.picker')} onKeyDown={onPanelKey}>
      <div className={styles.palette}>
        {palette.map((color, index) => (
          <button
            key={color}
            type="button"
            autoFocus={index === 0}
            title={colorNameIn(language, color)}
            aria-label={colorNameIn(language, color)}
            style={{ background: color }}
            onClick={() => add(color)}
          />
        ))}
      </div>
      <div ref={nameControls}>{picker}</div>
      <Button block onClick={() => add(mixed)}>
        {t('colors.addMixed')}
      </Button>
    </div>
  )

  return (
    <Flex wrap gap={6}>
      {colors.map((color) => (
        <Button
          key={color}
          className={styles.chosen}
          aria-label={t('colors.remove', {
            name: palette.includes(color) ? colorNameIn(language, color) : color,
          })}
          disabled={disabled}
          onClick={() => remove(color)}
        >
          <ColorName color={color} />
          {!disabled && <CloseOutlined />}
        </Button>
      ))}
      <ColorPicker
        open={isOpen}
        onOpenChange={setIsOpen}
        value={mixed}
        onChange={(color) => setMixed(color.toHexString())}
        disabled={disabled}
        disabledAlpha
        disabledFormat
        destroyOnHidden
        // Unlike the corner placements, this one slides into a window too low for either side.
        placement="bottom"
        arrow={false}
        // Inside the drawer, which lets the focus go nowhere else.
        getPopupContainer={(button) => button.closest('[role=dialog]') ?? document.body}
        panelRender={panel}
      >
        <Button
          ref={opener}
          id={id}
          type="dashed"
          icon={<PlusOutlined />}
          aria-label={t('colors.add')}
          aria-expanded={isOpen}
          disabled={disabled || colors.length >= limits.colorsMax}
        >
          {t('colors.add')}
        </Button>
      </ColorPicker>
    </Flex>
  )
}
