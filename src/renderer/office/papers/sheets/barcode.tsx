import { code128, drawingSVG } from 'bwip-js/browser'
import styles from './sheets.module.css'

const fitsCode128 = (text: string): boolean => /^[ -~]+$/.test(text)

/** Code 128, with its text underneath. */
export function Barcode({ text }: { text: string }) {
  const bars = fitsCode128(text) && code128({ bcid: 'code128', text, height: 10 }, drawingSVG())
  return (
    <figure className={styles.barcode} dir="ltr">
      {/* oxlint-disable-next-line react/no-danger -- The drawing holds only bars, and nothing of `text` itself. */}
      {bars && <div dangerouslySetInnerHTML={{ __html: bars }} />}
      <figcaption>{text}</figcaption>
    </figure>
  )
}
