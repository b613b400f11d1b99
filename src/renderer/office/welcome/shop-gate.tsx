import { createContext, lazy, type ReactNode, Suspense, useEffect, useState } from 'react'
import type { ShopsOverview } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { host } from '@renderer/host/office-host'
import { adaptToServer } from '../api'
import { Loading } from '../ui/notice'
import { NotRemembered } from './not-remembered'
import { ShopStopped } from './shop-stopped'

const Welcome = lazy(async () => ({ default: (await import('./welcome')).Welcome }))
const OtherCertificate = lazy(async () => ({
  default: (await import('./other-certificate')).OtherCertificate,
}))

/** Absent where the host offers no choice of shops. */
export const OverviewContext = createContext<ShopsOverview | undefined>(undefined)

/** Shows its children once a shop is open, and the welcome screen until then. */
export function ShopGate({ children }: { children: ReactNode }) {
  return host.shops ? <ChosenShop shops={host.shops}>{children}</ChosenShop> : children
}

function ChosenShop({ shops, children }: { shops: Shops; children: ReactNode }) {
  const [overview, setOverview] = useState<ShopsOverview>()
  // Not derived from the overview: the demo is already open while its password is being shown.
  const [isInside, setIsInside] = useState(false)

  useEffect(() => {
    void shops.overview().then(async (first) => {
      if (first.current?.kind === 'server') await adaptToServer()
      setOverview(first)
      setIsInside(first.current !== undefined)
    })
    return shops.onChange(setOverview)
  }, [shops])

  if (!overview) return <Loading />
  return (
    <OverviewContext value={overview}>
      {isInside ? (
        children
      ) : (
        <Suspense fallback={<Loading />}>
          <Welcome
            shops={shops}
            overview={overview}
            onEnter={() => void adaptToServer().then(() => setIsInside(true))}
          />
        </Suspense>
      )}
      {isInside && !overview.remembersSignIn && <NotRemembered />}
      {overview.failure && (
        <ShopStopped shops={shops} failure={overview.failure} isOwnShop={overview.current?.kind === 'own'} />
      )}
      <Suspense>{overview.hasOtherCertificate && <OtherCertificate shops={shops} />}</Suspense>
    </OverviewContext>
  )
}
