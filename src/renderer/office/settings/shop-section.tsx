import { DeleteOutlined } from '@ant-design/icons'
import { Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { toLatinDigits } from '@shared/text'
import { logoPictures, type PictureDraft, savedPicture } from '../pictures/picture-draft'
import { PictureField } from '../pictures/picture-field'
import { PictureStrip } from '../pictures/picture-strip'
import { uploadPictures } from '../pictures/upload-pictures'
import { fieldRules } from '../record-form/field-rules'
import { AddButton, IconButton } from './list-buttons'
import { matches } from './rules'
import { orNull, SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { ShownTexts, TextsField, toTexts, toTypedTexts, type TypedTexts } from './texts-field'
import { type SectionKind, useSettingsForm } from './use-settings-form'

interface ShopValues {
  name: string
  tagline: TypedTexts
  /** None or one. */
  logo: PictureDraft[]
  phone: string
  socialLinks: string[]
}

const logoRules = logoPictures('brands')

const kind: SectionKind<keyof ShopValues, ShopValues> = {
  toValues: ({ name, tagline, logo, phone, socialLinks }) => ({
    name,
    tagline: toTypedTexts(tagline),
    logo: logo ? [savedPicture(logo)] : [],
    phone: phone ?? '',
    socialLinks,
  }),
  async toFields(values, onProgress) {
    const [logo = null] = await uploadPictures(values.logo, onProgress)
    return {
      name: values.name.trim(),
      tagline: toTexts(values.tagline),
      logo,
      phone: orNull(toLatinDigits(values.phone)),
      socialLinks: values.socialLinks.flatMap((link) => orNull(link) ?? []),
    }
  },
  show(field, values) {
    if (field === 'tagline') return <ShownTexts texts={values.tagline} />
    if (field === 'logo') return <PictureStrip pictures={values.logo} folder={logoRules.folder} />
    return field === 'socialLinks' ? values.socialLinks.join('\n') : values[field]
  },
}

export function ShopSection() {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const state = useSettingsForm(kind)
  return (
    <SettingsForm state={state} label={t('sections.shop')}>
      <Topic title={t('shop.identity')} hint={t('shop.identityHint')}>
        <div className={styles.besidePicture}>
          <div>
            <Form.Item
              name="name"
              label={t('labels.name')}
              rules={[rules.required(), rules.length({ max: limits.shopNameMax })]}
            >
              <Input dir="auto" />
            </Form.Item>
            <TextsField
              columns={[{ name: ['tagline'], label: t('labels.tagline'), max: limits.promotion.textMax }]}
            />
          </div>
          <Form.Item name="logo" label={t('labels.logo')}>
            <PictureField rules={logoRules} onWork={state.waitFor} />
          </Form.Item>
        </div>
      </Topic>
      <Topic title={t('shop.contact')} hint={t('shop.contactHint')}>
        <div className={styles.pair}>
          <Form.Item
            name="phone"
            label={t('labels.phone')}
            rules={[matches(/^\+?[\p{Nd} .()-]{6,29}$/u, t('shop.notPhone'))]}
          >
            <Input type="tel" dir="ltr" />
          </Form.Item>
        </div>
        <SocialLinks />
      </Topic>
    </SettingsForm>
  )
}

function SocialLinks() {
  const { t } = useTranslation('settings')
  return (
    <Form.List name="socialLinks">
      {(links, { add, remove }, { errors }) => (
        <div role="group" aria-label={t('labels.socialLinks')} className={styles.rows}>
          <span aria-hidden>{t('labels.socialLinks')}</span>
          {links.map(({ key, name }) => (
            <div key={key} className={styles.link}>
              <Form.Item name={name} rules={[matches(/^https:\/\/\S+$/, t('notHttps'))]}>
                <Input
                  dir="ltr"
                  inputMode="url"
                  aria-label={t('shop.link', { position: name + 1 })}
                  placeholder="https://www.instagram.com/…"
                />
              </Form.Item>
              <IconButton label={t('remove')} icon={<DeleteOutlined />} onClick={() => remove(name)} />
            </div>
          ))}
          <Form.ErrorList errors={errors} className={styles.listErrors} />
          {links.length < limits.socialLinksMax && (
            <AddButton onClick={() => add('')}>{t('shop.addLink')}</AddButton>
          )}
        </div>
      )}
    </Form.List>
  )
}
