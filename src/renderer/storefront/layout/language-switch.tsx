import { useTranslation } from 'react-i18next'
import { languageNames, languages, pickLanguage } from '@shared/languages'
import { host } from '@renderer/host/visitor-host'
import { chooseLanguage } from '@renderer/locales/start-i18n'
import { useLanguage } from '@renderer/locales/use-language'
import { isInPreview } from '../follow-preview'
import { Icon } from '../ui/icon'
import styles from './language-switch.module.css'

export function LanguageSwitch() {
  const { t, i18n } = useTranslation('storefront')
  const language = useLanguage()

  async function switchTo(tag: string): Promise<void> {
    // Staff who look at the shop in another language keep their own in the office.
    if (isInPreview) await i18n.changeLanguage(tag)
    else await chooseLanguage(pickLanguage([tag]), host.preferences)
  }

  return (
    <div className={styles.language}>
      <Icon name="globe" />
      <select
        aria-label={t('nav.language')}
        value={language}
        onChange={(event) => void switchTo(event.target.value)}
      >
        {languages.map((option) => (
          <option key={option} value={option} lang={option}>
            {languageNames[option]}
          </option>
        ))}
      </select>
    </div>
  )
}
