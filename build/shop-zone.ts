import type { Plugin } from 'vite'
import { clockPeriods } from '../src/shared/shop-zone'

/** Ships Morocco's changes of clock without the library that knows the world's. */
export const shopZoneAsData: Plugin = {
  name: 'shop-zone-as-data',
  load: {
    filter: { id: /\/src\/shared\/shop-zone\.ts$/ },
    handler: () => `export const clockPeriods = ${JSON.stringify(clockPeriods)}`,
  },
}
