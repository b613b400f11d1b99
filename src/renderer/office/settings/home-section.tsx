import { EyeOutlined } from '@ant-design/icons'
import { Button, Form } from 'antd'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/office-host'
import { RecordName } from '../record-form/record-name'
import { GroupSelect } from '../ui/group-select'
import { PromotionList, ShownPromotions } from './promotion-list'
import { type PromotionValues, toPromotions, toPromotionValues } from './promotion-values'
import { SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { type SectionKind, useSettingsForm } from './use-settings-form'

interface HomeValues {
  promotions: PromotionValues[]
  sectionCategoryIds: (string | null)[]
  /** None or one. */
  banner: PromotionValues[]
}

const productSections = ['first', 'second'] as const

const chosenIds = (ids: (string | null)[]): string[] => [...new Set(ids.flatMap((id) => id ?? []))]

const kind: SectionKind<keyof HomeValues, HomeValues> = {
  toValues: ({ promotions, sectionCategoryIds, banner }) => ({
    promotions: promotions.map(toPromotionValues),
    sectionCategoryIds: productSections.map((_, index) => sectionCategoryIds[index] ?? null),
    banner: banner ? [toPromotionValues(banner)] : [],
  }),
  async toFields({ promotions, sectionCategoryIds, banner }, onProgress) {
    const all = await toPromotions([...promotions, ...banner], onProgress)
    return {
      promotions: all.slice(0, promotions.length),
      sectionCategoryIds: chosenIds(sectionCategoryIds),
      banner: all[promotions.length] ?? null,
    }
  },
  show(field, values) {
    if (field !== 'sectionCategoryIds') return <ShownPromotions promotions={values[field]} />
    return chosenIds(values[field]).map((id) => (
      <span key={id} className={styles.shownLine}>
        <RecordName records="categories" id={id} />
      </span>
    ))
  },
}

export function HomeSection() {
  const { t } = useTranslation('settings')
  const state = useSettingsForm(kind)
  const preview = (
    <Button icon={<EyeOutlined aria-hidden />} onClick={() => host.openPreview('/')}>
      {t('home.preview')}
    </Button>
  )
  return (
    <SettingsForm state={state} label={t('sections.home')} actions={preview}>
      <Topic title={t('labels.promotions')} hint={t('home.promotionsHint')}>
        <PromotionList name="promotions" onPictureWork={state.waitFor} />
      </Topic>
      <Topic title={t('labels.sectionCategoryIds')} hint={t('home.sectionsHint')}>
        <div className={styles.pair}>
          {productSections.map((section, index) => (
            <Form.Item key={section} name={['sectionCategoryIds', index]} label={t(`home.${section}`)}>
              <GroupSelect records="categories" allowClear placeholder={t('home.chooseCategory')} />
            </Form.Item>
          ))}
        </div>
      </Topic>
      <Topic title={t('labels.banner')} hint={t('home.bannerHint')}>
        <PromotionList name="banner" onPictureWork={state.waitFor} />
      </Topic>
    </SettingsForm>
  )
}
