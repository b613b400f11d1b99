import type { ReactNode } from 'react'
import styles from './couriers.module.css'

/** A few named figures in a row. */
export function Sums({ sums }: { sums: ([label: string, value: ReactNode] | false)[] }) {
  return (
    <dl className={styles.sums}>
      {sums
        .filter((sum) => sum !== false)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}
