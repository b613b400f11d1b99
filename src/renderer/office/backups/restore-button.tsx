import { Button, type ButtonProps } from 'antd'
import { useState } from 'react'
import type { ChosenBackup } from '@shared/backups'
import type { LocalBackups } from '@renderer/host/host'
import { RestoreDialog } from './restore-dialog'

interface RestoreButtonProps extends ButtonProps {
  backups: LocalBackups
  /** One of the shop's own. Without it, the person chooses a file. */
  backupName?: string
}

/** Restores the shop on this computer, whether or not it is running. It ends on a fresh welcome screen. */
export function RestoreButton({ backups, backupName, ...button }: RestoreButtonProps) {
  const [isChoosing, setIsChoosing] = useState(false)
  const [chosen, setChosen] = useState<ChosenBackup>()

  async function choose(name?: string): Promise<void> {
    setChosen(undefined)
    setIsChoosing(true)
    setChosen(await backups.choose(name))
    setIsChoosing(false)
  }

  return (
    <>
      <Button {...button} loading={isChoosing} onClick={() => void choose(backupName)} />
      {chosen && (
        <RestoreDialog
          backups={backups}
          chosen={chosen}
          onChooseAnother={() => void choose()}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  )
}
