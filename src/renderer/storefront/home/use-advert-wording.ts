import { useTranslation } from 'react-i18next'
import { textIn } from '@shared/settings'
import { useLanguage } from '@renderer/locales/use-language'
import { groupPath } from '../paths'
import type { Advert } from './layout'

export interface WordedAdvert {
  path: string
  title: string
  text: string
  picture: string | null
}

/** Puts a slide or the banner into the reader's language. */
export function useAdvertWording(): (advert: Advert) => WordedAdvert {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  return ({ category, title, text, picture }) => ({
    path: category ? groupPath('categories', category.id) : '/products',
    title: textIn(language, title) || (category?.name ?? t('nav.products')),
    text: textIn(language, text),
    picture,
  })
}
