import { SearchOutlined } from '@ant-design/icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { modifierLabel, useShortcut } from '../ui/use-shortcut'
import { Palette } from './palette'
import { ShortcutsDialog } from './shortcuts-dialog'
import { useCommands } from './use-commands'
import { useNativeMenu } from './use-native-menu'

/** The side menu's Find button, and what it, Ctrl+K and `?` open. */
export function Commands({ className }: { className?: string }) {
  const { t } = useTranslation('office')
  const [shown, setShown] = useState<'palette' | 'shortcuts'>()
  const commands = useCommands(() => setShown('shortcuts'))
  const close = () => setShown(undefined)

  useNativeMenu(commands)
  useShortcut(['mod+k'], () => setShown(shown === 'palette' ? undefined : 'palette'), { inDialogs: true })
  useShortcut(['?'], () => setShown('shortcuts'), { inDialogs: true })

  return (
    <>
      <button type="button" className={className} aria-haspopup="dialog" onClick={() => setShown('palette')}>
        <SearchOutlined aria-hidden />
        <span>{t('palette.open')}</span>
        <kbd aria-hidden>{modifierLabel} K</kbd>
      </button>
      {shown === 'palette' && <Palette commands={commands} onClose={close} />}
      {shown === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </>
  )
}
