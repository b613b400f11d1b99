export interface DemoSize {
  products: number
  orders: number
}

export const defaultDemoSize: DemoSize = { products: 120, orders: 360 }

/** Of each. The products stay in memory until every order is made: about 2 GB for this many. */
export const demoSizeMax = 1_000_000
