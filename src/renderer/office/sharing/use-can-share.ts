import { use } from 'react'
import { OverviewContext } from '../welcome/shop-gate'

/** Only the owner's shop can be shared, and only from the computer that it is on. */
export const useCanShare = (): boolean => use(OverviewContext)?.current?.kind === 'own'
