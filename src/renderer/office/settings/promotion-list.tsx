import { ArrowDownOutlined, ArrowUpOutlined, DeleteOutlined } from '@ant-design/icons'
import { Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { PictureField } from '../pictures/picture-field'
import { PictureStrip } from '../pictures/picture-strip'
import { RecordName } from '../record-form/record-name'
import { GroupSelect } from '../ui/group-select'
import { AddButton, IconButton } from './list-buttons'
import { blankPromotion, promotionPictures, type PromotionValues } from './promotion-values'
import styles from './settings.module.css'
import { ShownTexts, TextsField } from './texts-field'

interface PromotionListProps {
  /** The banner is a list of one promotion at most. */
  name: 'promotions' | 'banner'
  onPictureWork: (work: Promise<void>) => void
}

export function PromotionList({ name, onPictureWork }: PromotionListProps) {
  const { t } = useTranslation('settings')
  const isBanner = name === 'banner'
  const max = isBanner ? 1 : limits.promotion.max
  return (
    <Form.List name={name}>
      {(promotions, { add, move, remove }, { errors }) => (
        <div className={styles.rows}>
          {promotions.map(({ key, name: index }) => (
            <PromotionCard
              key={key}
              index={index}
              title={isBanner ? t('labels.banner') : t('home.promotion', { position: index + 1 })}
              onPictureWork={onPictureWork}
            >
              {promotions.length > 1 && (
                <>
                  <IconButton
                    label={t('home.moveUp')}
                    icon={<ArrowUpOutlined />}
                    disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  />
                  <IconButton
                    label={t('home.moveDown')}
                    icon={<ArrowDownOutlined />}
                    disabled={index === promotions.length - 1}
                    onClick={() => move(index, index + 1)}
                  />
                </>
              )}
              <IconButton label={t('remove')} icon={<DeleteOutlined />} onClick={() => remove(index)} />
            </PromotionCard>
          ))}
          <Form.ErrorList errors={errors} className={styles.listErrors} />
          {promotions.length < max && (
            <AddButton onClick={() => add(blankPromotion)}>{t(`home.add.${name}`)}</AddButton>
          )}
        </div>
      )}
    </Form.List>
  )
}

interface PromotionCardProps extends Pick<PromotionListProps, 'onPictureWork'> {
  index: number
  title: string
  /** The buttons that move and remove it. */
  children: ReactNode
}

function PromotionCard({ index, title, onPictureWork, children }: PromotionCardProps) {
  const { t } = useTranslation('settings')
  return (
    <div role="group" aria-label={title} className={styles.promotion} data-picture-zone>
      <header>
        <h3>{title}</h3>
        <Form.Item name={[index, 'categoryId']} label={t('home.leadsTo')} layout="horizontal" colon={false}>
          <GroupSelect records="categories" allowClear placeholder={t('home.allProducts')} />
        </Form.Item>
        <div>{children}</div>
      </header>
      <div className={styles.besidePicture}>
        <TextsField
          columns={[
            { name: [index, 'title'], label: t('home.title'), max: limits.promotion.titleMax },
            { name: [index, 'text'], label: t('home.text'), max: limits.promotion.textMax },
          ]}
        />
        <Form.Item name={[index, 'picture']}>
          <PictureField rules={promotionPictures} onWork={onPictureWork} />
        </Form.Item>
      </div>
    </div>
  )
}

export function ShownPromotions({ promotions }: { promotions: PromotionValues[] }) {
  const { t } = useTranslation('settings')
  return promotions.map(({ categoryId, title, text, picture }, index) => (
    <span key={index} className={styles.shownPromotion}>
      {categoryId ? <RecordName records="categories" id={categoryId} /> : t('home.allProducts')}
      <ShownTexts texts={title} />
      <ShownTexts texts={text} />
      <PictureStrip pictures={picture} folder={promotionPictures.folder} />
    </span>
  ))
}
