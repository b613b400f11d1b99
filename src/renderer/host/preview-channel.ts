/** How a browser's office talks to the preview tab that it opened. */
export const previewChannelName = 'hanout-preview'

export type PreviewMessage = { type: 'show'; path: string } | { type: 'refresh' }
