import styles from './sharing.module.css'

/** Laid out alike on both computers, so that the eye can go from one screen to the other. */
export function Fingerprint({ value }: { value: string }) {
  return (
    <code className={styles.fingerprint} dir="ltr">
      {value}
    </code>
  )
}
