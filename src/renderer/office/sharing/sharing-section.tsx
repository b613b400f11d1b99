import { useMutation, useQuery } from '@tanstack/react-query'
import { Button, Flex, Form, Input, Switch } from 'antd'
import { useTranslation } from 'react-i18next'
import { Navigate } from 'react-router-dom'
import { sharingPorts, type SharingState } from '@shared/desktop/sharing'
import { readCount } from '@shared/numbers'
import type { Shops } from '@renderer/host/host'
import { host } from '@renderer/host/office-host'
import { Topic } from '../settings/settings-form'
import settings from '../settings/settings.module.css'
import { LoadFailed, Loading } from '../ui/notice'
import { HowToConnect } from './how-to-connect'
import { SharingProblem } from './sharing-problem'
import styles from './sharing.module.css'
import { useCanShare } from './use-can-share'

/** The addresses change as the computer joins and leaves networks. */
const refreshMs = 3_000

export function SharingSection() {
  const canShare = useCanShare()
  return canShare && host.shops ? <Sharing shops={host.shops} /> : <Navigate to="/admin/settings" replace />
}

function Sharing({ shops }: { shops: Shops }) {
  const { data, error, refetch } = useQuery({
    queryKey: ['sharing'],
    queryFn: () => shops.sharing(),
    refetchInterval: refreshMs,
  })
  if (data) return <SharingForm shops={shops} state={data} onChange={refetch} />
  return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
}

function readPort(typed = ''): number | undefined {
  const port = readCount(typed) ?? 0
  return port >= sharingPorts.min && port <= sharingPorts.max ? port : undefined
}

interface SharingFormProps {
  shops: Shops
  state: SharingState
  onChange: () => Promise<unknown>
}

/** Nothing here waits for a Save: the switch is the decision. */
function SharingForm({ shops, state, onChange }: SharingFormProps) {
  const { t } = useTranslation('sharing')
  const [form] = Form.useForm<{ port: string }>()
  const typedPort = readPort(Form.useWatch('port', form))
  const change = useMutation({
    mutationFn: ({ isOn, port }: { isOn: boolean; port: number }) => shops.setSharing(isOn, port),
    onSettled: onChange,
  })
  const failure = change.data?.ok === false ? change.data : state.failure

  async function checkPort(_rule: unknown, typed: string): Promise<void> {
    if (!readPort(typed)) throw new Error(t('port.outOfRange', sharingPorts))
  }

  function shareOn(port: number): void {
    form.setFieldValue('port', String(port))
    change.mutate({ isOn: true, port })
  }

  function turn(isOn: boolean): void {
    if (!isOn) change.mutate({ isOn, port: state.port })
    else if (typedPort) shareOn(typedPort)
    // Shows what is wrong with the port.
    else form.submit()
  }

  return (
    <Form
      form={form}
      className={settings.form}
      initialValues={{ port: String(state.port) }}
      onFinish={() => typedPort && change.mutate({ isOn: state.isOn, port: typedPort })}
    >
      <div className={settings.fields}>
        <Topic title={t('title')} hint={t('hint')}>
          <div className={settings.rows}>
            <label className={styles.switch}>
              <Switch checked={state.isOn} onChange={turn} />
              {t('switch')}
            </label>
            <p className={settings.quiet}>{t('whileOn')}</p>
            {failure && !change.isPending && (
              <SharingProblem failure={failure} port={change.variables?.port ?? state.port} onTry={shareOn} />
            )}
          </div>
        </Topic>
        {state.fingerprint && <HowToConnect addresses={state.addresses} fingerprint={state.fingerprint} />}
        <Topic title={t('port.label')} hint={t('port.hint')}>
          <Form.Item className={styles.port}>
            <Flex gap={8}>
              <Form.Item noStyle name="port" rules={[{ validator: checkPort }]}>
                <Input dir="ltr" inputMode="numeric" aria-label={t('port.label')} />
              </Form.Item>
              <Button htmlType="submit" disabled={typedPort === state.port}>
                {t('port.change')}
              </Button>
            </Flex>
          </Form.Item>
        </Topic>
      </div>
    </Form>
  )
}
