import { Alert, Button, Flex } from 'antd'
import { useTranslation } from 'react-i18next'
import { type SharingFailure, sharingPorts } from '@shared/desktop/sharing'

interface SharingProblemProps {
  failure: SharingFailure
  port: number
  onTry: (port: number) => void
}

/** Why the shop is not shared on this port, and the ways out. */
export function SharingProblem({ failure, port, onTry }: SharingProblemProps) {
  const { t } = useTranslation(['sharing', 'office'])
  const otherPort = port < sharingPorts.max ? port + 1 : sharingPorts.usual
  return (
    <Alert
      showIcon
      type="error"
      title={
        <Flex vertical gap={8} align="start">
          {t(`problems.${failure.code}`, { port })}
          {failure.code === 'failed' && <code dir="ltr">{failure.message}</code>}
          {failure.code !== 'not-admin' && (
            <Flex gap={8}>
              <Button size="small" onClick={() => onTry(port)}>
                {t('office:retry')}
              </Button>
              {failure.code === 'port-taken' && (
                <Button size="small" onClick={() => onTry(otherPort)}>
                  {t('port.tryOther', { port: otherPort })}
                </Button>
              )}
            </Flex>
          )}
        </Flex>
      }
    />
  )
}
