import type { ReactNode, RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import { useIncomingFiles } from '../pictures/use-incoming-files'
import styles from './import.module.css'

interface SheetZoneProps {
  /** Its `click()` opens the system's file dialog. */
  picker: RefObject<HTMLInputElement | null>
  isBusy?: boolean
  onFile: (file: File) => void
  children: ReactNode
}

/** A page's content, which takes a spreadsheet that is chosen, dropped or pasted. */
export function SheetZone({ picker, isBusy = false, onFile, children }: SheetZoneProps) {
  const { t } = useTranslation('import')
  function take(files: FileList | null): void {
    if (files?.[0] && !isBusy) onFile(files[0])
  }
  const isDraggedOver = useIncomingFiles(picker, ({ files }) => take(files))

  return (
    <>
      <input
        ref={picker}
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        aria-label={t('start.choose')}
        hidden
        onChange={({ target }) => {
          take(target.files)
          // Or choosing the same file again, once mended, would not count as a change.
          target.value = ''
        }}
      />
      <div className={styles.zone} data-over={(isDraggedOver && !isBusy) || undefined}>
        {children}
      </div>
    </>
  )
}
