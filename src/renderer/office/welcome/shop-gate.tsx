import { createContext, lazy, type ReactNode, Suspense, useEffect, useState } from 'react'
import type { ShopsOverview } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { host } from '@renderer/host/office-host'
import { adaptToServer } from '../api'
import { Loading } from '../ui/notice'
import { NotRemembered } from './not-remembered'

const Welcome = lazy(async () => ({ default: (await import('./welcome')).Welcome }))
const ShopStopped = lazy(async () => ({ default: (await import('./shop-stopped')).ShopStopped }))
const OtherCertificate = lazy(async () => ({
  default: (await import('./other-certificate')).OtherCertificate,
}))

/** Absent where the host offers no choice of shops. */
export const OverviewContext = createContext<ShopsOverview | undefined>(undefined)

interface ShopGateProps {
  /** How things stood when the page loaded. */
  first?: ShopsOverview
  children: ReactNode
}

/** Shows its children once a shop is open, and the welcome screen until then. */
export function ShopGate({ first, children }: ShopGateProps) {
  if (!host.shops || !first) return children
  return (
    <ChosenShop shops={host.shops} first={first}>
      {children}
    </ChosenShop>
  )
}

function ChosenShop({ shops, first, children }: Required<ShopGateProps> & { shops: Shops }) {
  const [overview, setOverview] = useState(first)
  // Not derived from the overview: the demo is already open while its password is being shown.
  const [isInside, setIsInside] = useState(first.current !== undefined)

  useEffect(() => {
    // The shop may have failed since the page loaded.
    void shops.overview().then(setOverview)
    return shops.onChange(setOverview)
  }, [shops])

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
      <Suspense>
        {overview.failure && (
          <ShopStopped
            shops={shops}
            failure={overview.failure}
            isOwnShop={overview.current?.kind === 'own'}
          />
        )}
        {overview.hasOtherCertificate && <OtherCertificate shops={shops} />}
      </Suspense>
    </OverviewContext>
  )
}
