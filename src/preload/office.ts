import { contextBridge } from 'electron'
import type { OfficeBridge } from '@shared/desktop/channels'
import { caller, pageBridge, subscriber } from './bridge'

contextBridge.exposeInMainWorld('hanoutOffice', {
  ...pageBridge(),
  signOut: caller('signOut'),
  shopsOverview: caller('shopsOverview'),
  createShop: caller('createShop'),
  openOwnShop: caller('openOwnShop'),
  openDemo: caller('openDemo'),
  connect: caller('connect'),
  forgetServer: caller('forgetServer'),
  restartShop: caller('restartShop'),
  leaveShop: caller('leaveShop'),
  openLog: caller('openLog'),
  openPreview: caller('openPreview'),
  refreshPreview: caller('refreshPreview'),
  setUnsavedWork: caller('setUnsavedWork'),
  offerCommands: caller('offerCommands'),
  notify: caller('notify'),
  download: caller('download'),
  cancelDownload: caller('cancelDownload'),
  saveFile: caller('saveFile'),
  followEvents: caller('followEvents'),
  stopEvents: caller('stopEvents'),
  onShopEvent: subscriber('onShopEvent'),
  onDownloadProgress: subscriber('onDownloadProgress'),
  onUploadProgress: subscriber('onUploadProgress'),
  onDemoProgress: subscriber('onDemoProgress'),
  onShopsChange: subscriber('onShopsChange'),
  onCommand: subscriber('onCommand'),
} satisfies OfficeBridge)
