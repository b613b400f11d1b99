import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import styles from './today.module.css'

interface TileProps {
  label: string
  /** Absent while it is being read. */
  value?: string
  /** What the figure counts. */
  to: string
  /** Further links, under the figure. */
  children?: ReactNode
}

export function Tile({ label, value, to, children }: TileProps) {
  return (
    <li className={styles.tile}>
      <Link to={to} aria-busy={value === undefined}>
        {label}{' '}
        <strong>
          <bdi>{value ?? '…'}</bdi>
        </strong>
      </Link>
      {children && <p>{children}</p>}
    </li>
  )
}

export function TileOutline({ label }: Pick<TileProps, 'label'>) {
  return (
    <li className={styles.tile}>
      <span>
        {label} <strong>…</strong>
      </span>
      <p />
    </li>
  )
}
