import { Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import { can } from '@shared/roles'
import { supports } from '../api'
import { useUser } from '../session/session'
import { stacking } from '../theme/stacking'
import { useReturnFocus } from '../ui/use-return-focus'
import { modifierLabel as mod } from '../ui/use-shortcut'
import styles from './commands.module.css'

const shortcuts = [
  {
    place: 'anywhere',
    permission: 'enterOffice',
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
    permission: 'enterOffice',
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
    permission: 'manageOrders',
    actions: [
      ['nextStep', mod, 'Enter'],
      ['tabs', '←', '→'],
      ['newOrder', 'N'],
      ['editOrder', 'E'],
      ['print', mod, 'P'],
    ],
  },
  {
    place: 'calls',
    permission: 'manageOrders',
    needs: 'calls',
    actions: [
      ['dial', 'T', 'W'],
      ['confirmed', 'C'],
      ['noAnswer', 'N'],
      ['callBack', 'R'],
      ['cancelled', 'X'],
      ['editCalled', 'E'],
      ['skip', 'S'],
      ['undoCall', 'U'],
    ],
  },
  {
    place: 'couriers',
    permission: 'manageOrders',
    needs: 'couriers',
    actions: [
      ['newCourier', 'N'],
      ['handOver', 'H'],
      ['statement', 'I'],
      ['finish', mod, 'Enter'],
    ],
  },
  {
    place: 'warehouse',
    permission: 'manageOrders',
    needs: 'warehouse',
    actions: [
      ['tickOrFinish', mod, 'Enter'],
      ['printLabel', mod, 'P'],
    ],
  },
  {
    place: 'catalog',
    permission: 'enterOffice',
    actions: [
      ['preview', 'P'],
      ['delete', 'Del'],
    ],
  },
  {
    place: 'cells',
    permission: 'enterOffice',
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
    permission: 'editPictures',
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
  const { role } = useUser()
  useReturnFocus()

  function isOffered(action: string): boolean {
    if (action === 'undo' || action === 'redo') return supports('activity')
    return action !== 'delete' || can(role, 'manageCatalog')
  }

  function capOf(key: string): string {
    const name = namedKeys.find((named) => named === key)
    return name ? t(`shortcuts.keys.${name}`) : key
  }

  const offered = shortcuts.filter(
    (group) => can(role, group.permission) && (!('needs' in group) || supports(group.needs)),
  )
  return (
    <Modal
      open
      centered
      title={t('shortcuts.title')}
      footer={null}
      width={1180}
      zIndex={stacking.aboveDrawers}
      onCancel={onClose}
    >
      <div className={styles.shortcuts}>
        {offered.map(({ place, actions }) => (
          <section key={place}>
            <h3>{t(`shortcuts.places.${place}`)}</h3>
            <dl>
              {actions
                .filter(([action]) => isOffered(action))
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
