import { FolderOpenOutlined } from '@ant-design/icons'
import { Alert, Button, Flex, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { dailyBackupsKept } from '@shared/backups'
import type { BackupsOverview } from '@shared/contract/backups'
import { readCount } from '@shared/numbers'
import type { LocalBackups } from '@renderer/host/host'
import { api } from '../api'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { orNull, Topic } from '../settings/settings-form'
import settings from '../settings/settings.module.css'
import { describeError } from '../ui/describe-error'
import { useToast } from '../ui/use-toast'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import styles from './backups.module.css'
import { useBackupsCall } from './use-backups'

const { min, max } = dailyBackupsKept

interface Values {
  folder: string
  keep: string
}

/** `local` is there when the shop runs on this computer, whose folders can then be browsed. */
export function PlanForm({ overview, local }: { overview: BackupsOverview; local?: LocalBackups }) {
  const { t } = useTranslation(['backups', 'settings', 'recordForm'])
  const rules = fieldRules(useTranslation('recordForm').t)
  const toast = useToast()
  const [form] = Form.useForm<Values>()
  const saved: Values = { folder: overview.isUsualFolder ? '' : overview.folder, keep: String(overview.keep) }
  const typed = { ...saved, ...Form.useWatch([], form) }
  const isDirty = typed.folder !== saved.folder || typed.keep !== saved.keep
  useUnsavedWork(isDirty)

  const save = useBackupsCall(async ({ folder, keep }: Values) => {
    // Windows' "Copy as path" adds the quotes.
    const path = orNull(folder.trim().replace(/^"(.*)"$/, '$1'))
    const now = await api.backups.plan({ folder: path, keep: readCount(keep) ?? undefined })
    // What was typed during the save stays.
    if (form.getFieldValue('folder') === folder)
      form.setFieldValue('folder', now.isUsualFolder ? '' : now.folder)
    if (form.getFieldValue('keep') === keep) form.setFieldValue('keep', String(now.keep))
    toast.success(t('settings:saved'))
    return now
  })
  const inRange = whenGiven((text: string) => {
    const count = readCount(text) ?? 0
    return (count < min || count > max) && t('plan.outOfRange', { min, max })
  })

  async function browse(): Promise<void> {
    const folder = await local?.chooseFolder()
    if (folder) form.setFieldValue('folder', folder)
  }

  return (
    <Topic title={t('plan.title')} hint={t(local ? 'plan.hint' : 'plan.serverHint')}>
      <Form
        aria-label={t('settings:sections.backups')}
        form={form}
        name="backups"
        layout="vertical"
        initialValues={saved}
        onFinish={save.mutate}
      >
        <div className={styles.plan}>
          <Form.Item label={t('settings:labels.backupFolder')} htmlFor="backups_folder">
            <Flex gap={6}>
              <Form.Item name="folder" noStyle>
                <Input
                  dir="ltr"
                  spellCheck={false}
                  placeholder={overview.isUsualFolder ? overview.folder : undefined}
                />
              </Form.Item>
              {local && (
                <Button icon={<FolderOpenOutlined aria-hidden />} onClick={() => void browse()}>
                  {t('plan.browse')}
                </Button>
              )}
            </Flex>
          </Form.Item>
          <Form.Item name="keep" label={t('settings:labels.backupsKept')} rules={[rules.required(), inRange]}>
            <Input inputMode="numeric" />
          </Form.Item>
          <Button type={isDirty ? 'primary' : 'default'} htmlType="submit" loading={save.isPending}>
            {t('recordForm:save')}
          </Button>
        </div>
      </Form>
      <div className={settings.rows}>
        {save.isError && <Alert showIcon type="error" title={describeError(save.error)} />}
        {overview.isOnShopDisk && <Alert showIcon role="note" type="info" title={t('plan.sameDisk')} />}
      </div>
    </Topic>
  )
}
