export const deviceWidths = { phone: 390, tablet: 820, desktop: 1280 } as const
export type Device = keyof typeof deviceWidths
export const devices = Object.keys(deviceWidths) as Device[]
