import { SearchOutlined } from '@ant-design/icons'
import { useDeferredValue, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { modifierLabel, useShortcut } from '../ui/use-shortcut'
import { Palette } from './palette'
import { ShortcutsDialog } from './shortcuts-dialog'
import { useCommands } from './use-commands'
import { useNativeMenu } from './use-native-menu'

type Dialog = 'palette' | 'shortcuts'

/** The side menu's Find button, and what it, Ctrl+K and `?` open. */
export function Commands({ className }: { className?: string }) {
  const { t } = useTranslation('office')
  const [shown, setShown] = useState<Dialog>()
  // Wording every command can wait until the page is drawn.
  const isDrawn = useDeferredValue(true, false)

  useShortcut(['mod+k'], () => setShown(shown === 'palette' ? undefined : 'palette'), { inDialogs: true })
  useShortcut(['?'], () => setShown('shortcuts'), { inDialogs: true })

  return (
    <>
      <button type="button" className={className} aria-haspopup="dialog" onClick={() => setShown('palette')}>
        <SearchOutlined aria-hidden />
        <span>{t('palette.open')}</span>
        <kbd aria-hidden>{modifierLabel} K</kbd>
      </button>
      {(isDrawn || shown) && <OfferedCommands shown={shown} onShow={setShown} />}
    </>
  )
}

function OfferedCommands({ shown, onShow }: { shown?: Dialog; onShow: (dialog?: Dialog) => void }) {
  const commands = useCommands(() => onShow('shortcuts'))
  useNativeMenu(commands)
  if (shown === 'palette') return <Palette commands={commands} onClose={() => onShow()} />
  return shown && <ShortcutsDialog onClose={() => onShow()} />
}
