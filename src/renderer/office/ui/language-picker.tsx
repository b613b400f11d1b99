import { Segmented } from 'antd'
import { useTranslation } from 'react-i18next'
import { languageNames, languages } from '@shared/languages'
import { host } from '@renderer/host/office-host'
import { chooseLanguage } from '@renderer/locales/start-i18n'
import { useLanguage } from '@renderer/locales/use-language'

const options = languages.map((language) => ({
  value: language,
  label: <span lang={language}>{languageNames[language]}</span>,
}))

export function LanguagePicker() {
  const { t } = useTranslation('office')
  return (
    <Segmented
      aria-label={t('language')}
      options={options}
      value={useLanguage()}
      onChange={(language) => void chooseLanguage(language, host.preferences)}
    />
  )
}
