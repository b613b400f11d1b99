export interface DemoSize {
  products: number
  orders: number
}

export const defaultDemoSize: DemoSize = { products: 120, orders: 360 }

/** Of each. The demo is made in memory before it is written. */
export const demoSizeMax = 250_000
