import { CheckCircleOutlined } from '@ant-design/icons'
import { Alert, Tabs } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { DryRun, ImportState } from '@shared/contract/imports'
import { type FileField, fileFields } from '@shared/product-files'
import { isStorageFault } from '@shared/storage-faults'
import { ColumnMapping } from '../sheets/column-mapping'
import { joinList } from '../ui/join-list'
import { Notice } from '../ui/notice'
import { ChangeTable } from './change-table'
import styles from './import.module.css'
import { ProblemTable } from './problem-table'
import { ReadingOptions } from './reading-options'
import { RunBar } from './run-bar'
import { useFocusOnTab } from './use-focus-on-tab'
import type { Import } from './use-import'
import { Working } from './working'

type Tab = 'columns' | 'changes' | 'errors' | 'warnings'

interface ReviewProps {
  job: Import
  state: ImportState
  dryRun: DryRun
}

/** What most needs a look: a column that was not understood comes before the errors that it may have caused. */
function firstTab({ file, errors }: DryRun): Tab {
  const isUnsure =
    file.dialect === 'own' && file.columns.some(({ field, samples }) => !field && samples.length > 0)
  if (isUnsure) return 'columns'
  return errors > 0 ? 'errors' : 'changes'
}

function NewGroups({ newGroups }: Pick<DryRun, 'newGroups'>) {
  const { t } = useTranslation('import')
  const kinds = (['category', 'subCategory', 'brand'] as const).filter((kind) => newGroups[kind].count > 0)
  if (kinds.length === 0) return null
  return (
    <ul className={styles.newGroups}>
      {kinds.map((kind) => {
        const { count, first } = newGroups[kind]
        return (
          <li key={kind}>
            <strong>{t(`newGroups.${kind}`, { total: count })}</strong> <bdi>{joinList(first)}</bdi>
            {count > first.length && '…'}
          </li>
        )
      })}
    </ul>
  )
}

function Stopped({ code, message }: NonNullable<ImportState['stopped']>) {
  const { t } = useTranslation(['import', 'office'])
  const isWorded = code === 'shop-changed' || code === 'cancelled' || code === 'busy'
  const title = isStorageFault(code) ? t(`office:errors.${code}`) : message
  return <Alert banner type="warning" title={isWorded ? t(`stopped.${code}`) : title} />
}

/** The dry run, and all that can be changed before the real one. */
export function Review({ job, state, dryRun }: ReviewProps) {
  const { t } = useTranslation('import')
  const [chosen, setChosen] = useState(() => firstTab(dryRun))
  useFocusOnTab()
  const { file, created, updated, errors, warnings } = dryRun
  const counts = { changes: created + updated, errors, warnings }
  const tabs = (['columns', 'changes', 'errors', 'warnings'] as const).filter(
    (name) => name === 'columns' || name === 'changes' || counts[name] > 0,
  )
  const tab = tabs.includes(chosen) ? chosen : 'changes'
  const used = file.columns.filter(({ field, isStructural }) => field ?? isStructural).length
  const source = {
    id: state.id,
    version: JSON.stringify([dryRun.plan, state.options]),
    isPaused: !!state.progress,
  }

  function panel() {
    if (tab === 'columns') {
      const mapping = state.options.mapping ?? {}
      return (
        <ColumnMapping<FileField>
          columns={file.columns.map((column) => ({
            ...column,
            field: column.index in mapping ? (mapping[column.index] ?? null) : column.field,
          }))}
          fields={fileFields.map((value) => ({ value, label: t(`fields.${value}`) }))}
          onChange={(changes) => job.check({ mapping: { ...mapping, ...changes } })}
        />
      )
    }
    if (tab !== 'changes') return <ProblemTable key={tab} {...source} list={tab} count={counts[tab]} />
    if (counts.changes === 0) {
      return (
        <Notice
          icon={<CheckCircleOutlined />}
          title={t('noChanges')}
          hint={t(errors > 0 ? 'noChangesButErrors' : 'noChangesHint')}
        />
      )
    }
    return (
      <>
        <NewGroups newGroups={dryRun.newGroups} />
        <ChangeTable {...source} count={counts.changes} fields={dryRun.fields} />
      </>
    )
  }

  return (
    <>
      <ReadingOptions file={file} options={state.options} onChange={job.check} />
      {state.stopped && <Stopped {...state.stopped} />}
      <Tabs
        className={styles.tabs}
        classNames={{ header: styles.tabBar, body: styles.fill, content: styles.fill }}
        activeKey={tab}
        destroyOnHidden
        onChange={(key) => setChosen(key as Tab)}
        items={tabs.map((name) => ({
          key: name,
          label:
            name === 'columns'
              ? t('tabs.columns', { used, total: file.columns.length })
              : t(`tabs.${name}`, { total: counts[name] }),
          children: name === tab && panel(),
        }))}
      />
      <div className={styles.bar}>
        {state.progress && <Working {...state.progress} onCancel={job.cancel} />}
        <RunBar job={job} state={state} dryRun={dryRun} />
      </div>
    </>
  )
}
