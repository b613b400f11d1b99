import { contextBridge } from 'electron'
import type { PreviewBridge } from '@shared/desktop/channels'
import { pageBridge, subscriber } from './bridge'

contextBridge.exposeInMainWorld('hanoutPreview', {
  ...pageBridge(),
  onShow: subscriber('onShow'),
  onRefresh: subscriber('onRefresh'),
} satisfies PreviewBridge)
