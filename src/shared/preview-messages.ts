/** What the preview's toolbar and the storefront inside its frame say to each other. */

export type PreviewCommand =
  { type: 'show'; path: string } | { type: 'step'; by: -1 | 1 } | { type: 'refresh' }

export interface StorefrontMove {
  type: 'moved'
  path: string
  /** Names this entry of the frame's history. */
  key: string
  action: 'PUSH' | 'REPLACE' | 'POP'
}

/** By its frame's name the storefront knows that a customer is reading, and not the staff. */
export const kioskFrameName = 'kiosk'
