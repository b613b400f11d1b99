/** Everything that crosses between main and a window. Both ends are derived from these types. */
import type { BackupFailure, ChosenBackup } from '../backups'
import type { ShopEvent } from '../events'
import type { ApiRequest, ApiResult, PaperSize, SaveResult, Upload } from '../transport'
import type { SharingResult, SharingState } from './sharing'
import type { DemoLogin, NewShop, SavedServer, ShopResult, ShopsOverview } from './shops'

/** What the native menu can ask of the office. */
export const commands = [
  'newProduct',
  'find',
  'print',
  'orders',
  'products',
  'coupons',
  'preview',
  'signOut',
  'undo',
  'redo',
] as const
export type Command = (typeof commands)[number]

/** What any window can ask of main. */
export interface PageCalls {
  request(id: string, request: ApiRequest): ApiResult
  cancelRequest(id: string): void
  currentServer(): SavedServer | undefined
  setPreference(key: string, value: string): void
}

export interface OfficeCalls {
  signOut(): void
  shopsOverview(): ShopsOverview
  createShop(shop: NewShop): ShopResult
  openOwnShop(): ShopResult
  openDemo(): ShopResult<{ login: DemoLogin }>
  connect(address: string, fingerprint?: string): ShopResult
  forgetServer(url: string): void
  restartShop(): ShopResult
  leaveShop(): void
  sharingState(): SharingState
  setSharing(isOn: boolean, port: number): SharingResult
  openLog(): void
  diagnostics(): string
  openPreview(path: string): void
  refreshPreview(): void
  setUnsavedWork(hasUnsavedWork: boolean): void
  offerCommands(offered: Command[]): void
  /** Answers true once it is clicked, or false once another has taken its place. */
  notify(title: string, body: string): boolean
  print(size: PaperSize): SaveResult
}

/** Each asks where to save. */
export interface FileCalls {
  download(id: string, path: string, fileName: string): ApiResult
  cancelDownload(id: string): void
  saveFile(file: Upload): SaveResult
  savePdf(fileName: string): SaveResult
}

/** The first two give nothing if the person closes the dialog. */
export interface BackupCalls {
  chooseFolder(): string | undefined
  /** One of the own shop's backups by its name, or with null a file of the person's choice. */
  chooseBackup(name: string | null): ChosenBackup | undefined
  /** Restores the chosen one as the own shop, and loads the page afresh unless it fails. */
  restoreBackup(): BackupFailure | undefined
}

export interface EventCalls {
  followEvents(): void
  stopEvents(): void
}

export type StaffCheck = 'passed' | 'wrong' | 'tooMany' | 'unreachable' | { waitSeconds: number }

export interface PreviewCalls {
  isKiosk(): boolean
  setKiosk(isOn: boolean, email: string, password: string): StaffCheck
}

export interface OfficeEvents {
  onUploadProgress: [requestId: string, fraction: number]
  onDownloadProgress: [downloadId: string, bytes: number]
  onDemoProgress: [fraction: number]
  onRestoreProgress: [fraction: number]
  onShopEvent: [event: ShopEvent]
  onShopsChange: [overview: ShopsOverview]
  onCommand: [command: Command]
}

export interface PreviewEvents {
  onShow: [path: string]
  onRefresh: []
}

export type Calls = PageCalls & OfficeCalls & FileCalls & BackupCalls & EventCalls & PreviewCalls
export type Events = OfficeEvents & PreviewEvents

/** The one synchronous channel: a preload reads the preferences once, in time for the first paint. */
export const preferencesChannel = 'preferences'

export type Caller<Name extends keyof Calls> = (
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>

/** Returns the way to stop listening. */
export type Subscriber<Name extends keyof Events> = (listener: (...args: Events[Name]) => void) => () => void

type Callers<Names extends keyof Calls> = { [Name in Names]: Caller<Name> }
type Subscribers<Names extends keyof Events> = { [Name in Names]: Subscriber<Name> }

export type PageBridge = Callers<Exclude<keyof PageCalls, 'request'>> & {
  /** Gives the `ApiResult` as JSON. As objects, a page of rows would take longer than a frame to cross the bridge. */
  request(id: string, request: ApiRequest): Promise<string>
  getPreference(key: string): string | undefined
}
export type OfficeBridge = PageBridge &
  Callers<keyof OfficeCalls | keyof FileCalls | keyof BackupCalls | keyof EventCalls> &
  Subscribers<keyof OfficeEvents>
export type PreviewBridge = PageBridge & Callers<keyof PreviewCalls> & Subscribers<keyof PreviewEvents>

declare global {
  interface Window {
    hanoutOffice?: OfficeBridge
    hanoutPreview?: PreviewBridge
  }
}
