import { Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import { supports } from '../api'
import { useReturnFocus } from '../ui/use-return-focus'
import { modifierLabel as mod } from '../ui/use-shortcut'
import styles from './commands.module.css'
import { aboveDrawers } from './palette'

const shortcuts = [
  {
    place: 'anywhere',
    actions: [
      ['palette', mod, 'K'],
      ['search', '/'],
      ['undo', mod, 'Z'],
      ['redo', mod, 'Shift', 'Z'],
      ['save', 'Enter'],
      ['close', 'Esc'],
      ['help', '?'],
    ],
  },
  {
    place: 'lists',
    actions: [
      ['move', '↑', '↓'],
      ['ends', 'Home', 'End'],
      ['open', 'Enter'],
      ['select', 'Space'],
      ['extend', 'Shift', '↑', '↓'],
      ['selectAll', mod, 'A'],
    ],
  },
  {
    place: 'orders',
    actions: [
      ['nextStep', mod, 'Enter'],
      ['tabs', '←', '→'],
      ['newOrder', 'N'],
      ['editOrder', 'E'],
      ['print', mod, 'P'],
    ],
  },
  {
    place: 'warehouse',
    actions: [
      ['tickOrFinish', mod, 'Enter'],
      ['printLabel', mod, 'P'],
    ],
  },
  {
    place: 'catalog',
    actions: [
      ['preview', 'P'],
      ['delete', 'Del'],
    ],
  },
  {
    place: 'cells',
    actions: [
      ['enterCells', '←', '→'],
      ['editCell', 'F2'],
      ['nextCell', 'Tab'],
      ['edge', mod, '↑', '↓'],
      ['range', 'Shift', '↑', '↓'],
      ['clipboard', mod, 'C', 'X', 'V'],
      ['fillDown', mod, 'D'],
      ['fillRange', mod, 'Enter'],
      ['clear', 'Del'],
      ['saveCells', mod, 'S'],
      ['leaveCells', 'Esc'],
    ],
  },
  {
    place: 'photos',
    actions: [
      ['crop', 'Enter'],
      ['assign', 'A'],
      ['rotate', 'R'],
      ['cover', 'C'],
      ['leaveOut', 'X'],
      ['upload', mod, 'Enter'],
    ],
  },
] as const

/** The keys whose caps differ from one language's keyboard to another's. */
const namedKeys = ['Enter', 'Space', 'Shift', 'Esc', 'Home', 'End', 'Del'] as const

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('office')
  useReturnFocus()

  function capOf(key: string): string {
    const name = namedKeys.find((named) => named === key)
    return name ? t(`shortcuts.keys.${name}`) : key
  }

  return (
    <Modal
      open
      centered
      title={t('shortcuts.title')}
      footer={null}
      width={720}
      zIndex={aboveDrawers}
      onCancel={onClose}
    >
      <div className={styles.shortcuts}>
        {shortcuts.map(({ place, actions }) => (
          <section key={place}>
            <h3>{t(`shortcuts.places.${place}`)}</h3>
            <dl>
              {actions
                .filter(([action]) => (action !== 'undo' && action !== 'redo') || supports('activity'))
                .map(([action, ...keys]) => (
                  <div key={action}>
                    <dt>{t(`shortcuts.actions.${action}`)}</dt>
                    <dd dir="ltr">
                      {keys.map((key) => (
                        <kbd key={key}>{capOf(key)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  )
}
