import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { type LegalTexts, textIn } from '@shared/settings'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../queries'
import { Loaded, Skeleton } from '../ui/loaded'
import { PageHeading } from '../ui/page-heading'
import styles from './legal-page.module.css'

/** Plain text, in which a blank line starts a paragraph. */
export function LegalPage({ kind }: { kind: keyof LegalTexts }) {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  const query = useQuery({ queryKey: ['legal'], queryFn: ({ signal }) => api.legalTexts(signal) })

  function paragraphs(texts: LegalTexts) {
    const text = textIn(language, texts[kind]) || t('legal.empty')
    return text.split(/\n\s*\n/).map((paragraph, index) => (
      <p key={index} dir="auto" className={styles.paragraph}>
        {paragraph}
      </p>
    ))
  }

  return (
    <div className={styles.page}>
      <PageHeading title={t(`legal.${kind}`)} />
      <Loaded query={query} skeleton={<Skeleton height="240px" />}>
        {paragraphs}
      </Loaded>
    </div>
  )
}
