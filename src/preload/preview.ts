import { contextBridge } from 'electron'
import type { PreviewBridge } from '@shared/desktop/channels'
import { caller, pageBridge, subscriber } from './bridge'

contextBridge.exposeInMainWorld('hanoutPreview', {
  ...pageBridge(),
  isKiosk: caller('isKiosk'),
  setKiosk: caller('setKiosk'),
  onShow: subscriber('onShow'),
  onRefresh: subscriber('onRefresh'),
} satisfies PreviewBridge)
