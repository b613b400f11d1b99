import { SearchOutlined } from '@ant-design/icons'
import { Modal } from 'antd'
import { Command } from 'cmdk'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { fold } from '@shared/text'
import { stacking } from '../theme/stacking'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import styles from './commands.module.css'
import type { OfficeCommand } from './use-commands'
import { type Found, useFoundRecords } from './use-found-records'

export function Palette({ commands, onClose }: { commands: OfficeCommand[]; onClose: () => void }) {
  const { t } = useTranslation('office')
  const [typed, setTyped] = useState('')
  const [pointedId, setPointedId] = useState('')
  const { orders, products, isSearching, error } = useFoundRecords(typed.trim())
  useReturnFocus()

  const words = fold(typed).split(' ')
  const matching = commands.filter(({ label }) => words.every((word) => fold(label).includes(word)))
  // Records found for earlier text stay in view, but Enter must not open one of them.
  const groups = [
    { heading: t('palette.commands'), entries: matching, isOutdated: false },
    { heading: t('menu.orders'), entries: orders, isOutdated: isSearching },
    { heading: t('menu.products'), entries: products, isOutdated: isSearching },
  ].filter(({ entries }) => entries.length > 0)
  const choices = groups.flatMap(({ entries, isOutdated }) => (isOutdated ? [] : entries))
  const chosen = choices.find(({ id }) => id === pointedId) ?? choices[0]
  const nothingFound = t(isSearching ? 'palette.searching' : 'select.noMatch')

  function run(entry: OfficeCommand): void {
    onClose()
    entry.run()
  }

  return (
    <Modal
      open
      title={t('palette.title')}
      footer={null}
      closable={false}
      width={600}
      zIndex={stacking.aboveDrawers}
      transitionName=""
      classNames={{ container: styles.palette, header: styles.unseen }}
      onCancel={onClose}
    >
      <Command
        label={t('palette.title')}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={chosen?.id ?? ''}
        onValueChange={setPointedId}
      >
        <div className={styles.field}>
          <SearchOutlined aria-hidden />
          <Command.Input
            autoFocus
            placeholder={t('palette.placeholder')}
            maxLength={limits.keywordMax}
            value={typed}
            onValueChange={setTyped}
          />
        </div>
        <Command.List label={t('palette.results')} className={styles.list} aria-busy={isSearching}>
          {groups.map(({ heading, entries, isOutdated }) => (
            <Command.Group key={heading} heading={heading}>
              {entries.map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  disabled={isOutdated}
                  onSelect={() => run(entry)}
                >
                  <Entry {...entry} />
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        {(error || groups.length === 0) && (
          <p role="status" className={styles.nothing}>
            {error ? describeError(error) : nothingFound}
          </p>
        )}
      </Command>
    </Modal>
  )
}

function Entry({ icon, label, detail, end }: Found) {
  return (
    <>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <bdi>{label}</bdi>
      {detail && <bdi className={styles.detail}>{detail}</bdi>}
      <span className={styles.end}>{end}</span>
    </>
  )
}
