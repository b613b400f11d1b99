import { useTranslation } from 'react-i18next'
import { type Language, pickLanguage } from '@shared/languages'

export function useLanguage(): Language {
  return pickLanguage([useTranslation().i18n.language])
}
