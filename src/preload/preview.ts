import { contextBridge } from 'electron'
import type { PreviewBridge } from '@shared/desktop/channels'
import { caller, pageBridge, subscriber } from './bridge'

contextBridge.exposeInMainWorld('hanoutPreview', {
  ...pageBridge(),
  isKiosk: caller('isKiosk'),
  enterKiosk: caller('enterKiosk'),
  leaveKiosk: caller('leaveKiosk'),
  onShow: subscriber('onShow'),
  onRefresh: subscriber('onRefresh'),
} satisfies PreviewBridge)
