import { useQuery } from '@tanstack/react-query'
import { Alert, Button, Flex, Modal } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { can } from '@shared/roles'
import { useShop } from '../data/use-shop'
import { stacking } from '../theme/stacking'
import { LoadFailed, Loading } from '../ui/notice'
import { SignInExtras, SwitchShopButton } from '../welcome/sign-in-extras'
import { EntryScreen } from './entry-screen'
import { UserContext, useSignOut } from './session'
import { sessionQuery } from './session-query'
import { SignInForm } from './sign-in-form'
import { useExpectedUser } from './use-expected-user'

/** Shows its children to staff, and the way in to everyone else. */
export function SessionGate({ children }: { children: ReactNode }) {
  const { data: session, error, isPending, isError, refetch } = useQuery(sessionQuery)
  const expected = useExpectedUser(session)
  const user = isPending ? expected : session?.user
  if (isPending && !user) return <Loading />
  if (isError)
    return (
      <LoadFailed error={error} onRetry={refetch}>
        <SwitchShopButton />
      </LoadFailed>
    )
  if (!user || !can(user.role, 'enterOffice')) return <SignInScreen isShopper={session !== null} />

  return (
    <UserContext key={user.id} value={user}>
      {children}
      {session?.hasEnded && <SignInAgain email={user.email} />}
    </UserContext>
  )
}

function SignInScreen({ isShopper }: { isShopper: boolean }) {
  const { t } = useTranslation('office')
  const shop = useShop()
  return (
    <EntryScreen title={t('session.title')} subtitle={<bdi>{shop?.name}</bdi>}>
      {shop?.needsSetup && <Alert type="info" showIcon title={t('setup.needed')} />}
      {isShopper && <Alert type="warning" showIcon title={t('session.notStaff')} />}
      <SignInForm />
      <SignInExtras />
    </EntryScreen>
  )
}

/** Whoever is at the screen may just have been shut out. */
const hidingTheOffice = { mask: { background: 'var(--ant-color-bg-layout)' } }

/** Lies over the office rather than replacing it, so that a half-filled form is still there afterwards. */
function SignInAgain({ email }: { email: string }) {
  const { t } = useTranslation('office')
  const signOut = useSignOut()
  return (
    <Modal
      open
      centered
      title={t('session.again')}
      width={400}
      zIndex={stacking.aboveEveryDialog}
      styles={hidingTheOffice}
      closable={false}
      footer={null}
    >
      <Flex vertical gap={12}>
        <p>{t('session.ended')}</p>
        <SignInForm email={email} />
        <Button type="text" loading={signOut.isPending} onClick={() => signOut.mutate()}>
          {t('session.otherAccount')}
        </Button>
      </Flex>
    </Modal>
  )
}
