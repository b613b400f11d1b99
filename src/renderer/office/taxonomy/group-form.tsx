import { Form } from 'antd'
import { useTranslation } from 'react-i18next'
import type { GroupFields } from '@renderer/api/office-api'
import { api } from '../api'
import { logoPictures, type PictureDraft, savedPicture } from '../pictures/picture-draft'
import { PictureField } from '../pictures/picture-field'
import { PictureStrip } from '../pictures/picture-strip'
import { uploadPictures } from '../pictures/upload-pictures'
import { fieldRules } from '../record-form/field-rules'
import type { RecordKind } from '../record-form/record-kind'
import { NameInput } from './name-input'
import type { Groups } from './paths'
import styles from './taxonomy.module.css'

interface GroupValues {
  name: string
  /** None or one. */
  picture: PictureDraft[]
}

export const blankGroup: GroupFields = { name: '', picture: null }

export function useTaxonomyWords(isNew: boolean) {
  const { t } = useTranslation('taxonomy')
  return {
    saved: t(isNew ? 'added' : 'modified'),
    failed: t(isNew ? 'addFailed' : 'editFailed'),
    incomplete: t('incomplete'),
  }
}

export function useGroupKind(records: Groups, isNew: boolean): RecordKind<GroupFields, GroupValues> {
  const { t } = useTranslation('taxonomy')
  return {
    writer: api[records],
    toValues: ({ name, picture }) => ({ name, picture: picture ? [savedPicture(picture)] : [] }),
    async toFields(values, onProgress) {
      const [picture = null] = await uploadPictures(values.picture, onProgress)
      return { name: values.name.trim(), picture }
    },
    labelOf: (field) => t(`${records}.${field}`),
    show: (field, values) =>
      field === 'name' ? values.name : <PictureStrip pictures={values.picture} folder={records} />,
    words: useTaxonomyWords(isNew),
  }
}

interface GroupInputsProps {
  records: Groups
  requiresPicture?: boolean
  isCompact?: boolean
  onPictureWork: (work: Promise<void>) => void
}

export function GroupInputs({
  records,
  requiresPicture = false,
  isCompact,
  onPictureWork,
}: GroupInputsProps) {
  const { t } = useTranslation('taxonomy')
  const rules = fieldRules(useTranslation('recordForm').t)
  return (
    <>
      <NameInput records={records} />
      <Form.Item
        name="picture"
        label={t(`${records}.picture`)}
        className={styles.picture}
        rules={requiresPicture ? [rules.required()] : []}
      >
        <PictureField isCompact={isCompact} rules={logoPictures(records)} onWork={onPictureWork} />
      </Form.Item>
    </>
  )
}
