export interface DemoSize {
  products: number
  orders: number
}

export const defaultDemoSize: DemoSize = { products: 120, orders: 360 }

/** Of each. The products stay in memory until every order is made, and this many fit in Node's usual heap. */
export const demoSizeMax = 1_000_000
