import { colorNameIn } from '@shared/colors'
import { useLanguage } from '@renderer/locales/use-language'
import styles from './color-field.module.css'

export function ColorName({ color }: { color: string }) {
  const language = useLanguage()
  return (
    <span className={styles.name} title={color}>
      <span className={styles.dot} style={{ background: color }} />
      <bdi>{colorNameIn(language, color)}</bdi>
    </span>
  )
}
