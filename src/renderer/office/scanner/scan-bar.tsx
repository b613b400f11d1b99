import {
  BarcodeOutlined,
  CheckCircleFilled,
  CloseCircleFilled,
  ExclamationCircleFilled,
  ScanOutlined,
} from '@ant-design/icons'
import { Input } from 'antd'
import { type ReactNode, useState } from 'react'
import { limits } from '@shared/limits'
import { type Outcome, signal } from './sounds'
import styles from './station.module.css'
import { scanFieldProps } from './use-scanner'

export interface Verdict {
  outcome: Outcome
  words: string
  /** Makes the same verdict twice in a row show, and be read out, twice. */
  serial: number
}

export type Say = (outcome: Outcome, words: string) => void

/** The answer to the last scan, which `say` also sounds. */
export function useVerdict() {
  const [verdict, setVerdict] = useState<Verdict>()
  const say: Say = (outcome, words) => {
    signal(outcome)
    setVerdict((last) => ({ outcome, words, serial: (last?.serial ?? 0) + 1 }))
  }
  return { verdict, say, hush: () => setVerdict(undefined) }
}

const icons: Record<Outcome, ReactNode> = {
  right: <CheckCircleFilled />,
  done: <CheckCircleFilled />,
  wrong: <CloseCircleFilled />,
  tooMany: <ExclamationCircleFilled />,
}

const fieldId = 'scan-field'

export const focusScanField = (): void => document.getElementById(fieldId)?.focus()

interface ScanBarProps {
  label: string
  /** What to do, until something has been scanned. */
  prompt: string
  verdict: Verdict | undefined
}

export function ScanBar({ label, prompt, verdict }: ScanBarProps) {
  const [typed, setTyped] = useState('')
  return (
    <div className={styles.scanBar}>
      <Input
        {...scanFieldProps}
        id={fieldId}
        autoFocus
        prefix={<BarcodeOutlined aria-hidden />}
        aria-label={label}
        placeholder={label}
        maxLength={limits.keywordMax}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div role="status" aria-live="assertive">
        <p key={verdict?.serial} className={styles.verdict} data-outcome={verdict?.outcome}>
          <span aria-hidden>{verdict ? icons[verdict.outcome] : <ScanOutlined />}</span>
          {verdict?.words ?? prompt}
        </p>
      </div>
    </div>
  )
}
