import type { BackupFailure, ChosenBackup } from '@shared/backups'
import type { ShopSetup } from '@shared/contract/accounts'
import type { Command, StaffCheck } from '@shared/desktop/channels'
import type { SharingResult, SharingState } from '@shared/desktop/sharing'
import type { DemoLogin, NewShop, SavedServer, ShopResult, ShopsOverview } from '@shared/desktop/shops'
import type { ShopEvent } from '@shared/events'
import type { PictureFolder } from '@shared/models'
import type { ApiRequest, ApiResult, PaperSize, PictureWidth, SaveResult, Upload } from '@shared/transport'

export interface RequestOptions {
  signal?: AbortSignal
  /** Called with the share of an upload that has been sent, from 0 to 1. */
  onProgress?: (fraction: number) => void
  /** Runs before a request that had to wait is sent again, and throws if it no longer should be. */
  beforeRepeat?: () => Promise<void>
  /** Is still sent if the page closes meanwhile. */
  outlivesPage?: boolean
}

export interface DownloadOptions {
  signal?: AbortSignal
  /** Called with the number of bytes that have arrived. */
  onBytes?: (bytes: number) => void
}

/** Small settings kept on this computer. Reading is synchronous so that the first paint can use them. */
export interface Preferences {
  get(key: string): string | undefined
  set(key: string, value: string): void
}

/** What every page needs from the platform it runs on. */
export interface Host {
  request(request: ApiRequest, options?: RequestOptions): Promise<ApiResult>
  pictureUrl(folder: PictureFolder, file: string, width?: PictureWidth): string
  preferences: Preferences
  /** The server that the open shop is on, if it is on one. Absent where the page came from its Hanout. */
  server?(): Promise<SavedServer | undefined>
}

export interface Credentials {
  email: string
  password: string
}

/** What backups need of this computer. The choices give nothing if their dialog is closed. */
export interface LocalBackups {
  chooseFolder(): Promise<string | undefined>
  /** Reads one of the own shop's backups, or without a name asks for a file. */
  choose(name?: string): Promise<ChosenBackup | undefined>
  /** Makes the chosen one the own shop, and loads the office afresh. Only a failure comes back. */
  restore(onProgress: (fraction: number) => void): Promise<BackupFailure | undefined>
}

/** Choosing which shop the office works on. */
export interface Shops {
  overview(): Promise<ShopsOverview>
  /** Returns the way to stop listening. */
  onChange(listener: (overview: ShopsOverview) => void): () => void
  /** Makes a shop on this computer, and signs its admin in. */
  create(shop: NewShop): Promise<ShopResult>
  openOwn(): Promise<ShopResult>
  backups: LocalBackups
  /** Fills the demo if need be, and signs in to it with a new password. */
  openDemo(onProgress: (fraction: number) => void): Promise<ShopResult<{ login: DemoLogin }>>
  /** A shared shop first fails with its fingerprint. Give that back once the person has compared it. */
  connect(address: string, fingerprint?: string): Promise<ShopResult>
  forget(url: string): void
  /** Starts the current shop again after a failure. */
  restart(): Promise<ShopResult>
  /** Loads the office afresh, at the welcome screen. */
  leave(): void
  sharing(): Promise<SharingState>
  /** Opens the shop on this computer to others, moves it to another port, or closes it. For admins. */
  setSharing(isOn: boolean, port: number): Promise<SharingResult>
  openLog(): void
}

/** The system's own notifications, which show while the office is in the background. */
export interface Notifications {
  isPermitted(): boolean
  /** Call it at a click: a browser asks the person. */
  askPermission(): Promise<boolean>
  /** Takes the place of the last one. A click brings the office to the front. */
  show(title: string, body: string, onClick: () => void): void
}

export type CommandActions = Partial<Record<Command, () => void>>

/** What the office needs besides. No answer holds a token: a cookie or the main process keeps it. */
export interface OfficeHost extends Host {
  signIn(credentials: Credentials): Promise<ApiResult>
  /** Makes the first admin with the one-time token, and signs them in. */
  setUpShop(setup: ShopSetup): Promise<ApiResult>
  signOut(): Promise<void>
  /** Tells of the shop's changes, and connects again by itself. Returns the way to stop. */
  followEvents(listener: (event: ShopEvent) => void): () => void
  /** Saves the answer to a GET as a file. A refusal is given back, not saved; a closed dialog is `cancelled`. */
  download(path: string, fileName: string, options?: DownloadOptions): Promise<ApiResult>
  /** Saves bytes that the page has made. */
  saveFile(file: Upload): Promise<SaveResult>
  /** Prints the page through the system's dialog. What it shows in print must stay until the answer. */
  print(size: PaperSize): Promise<SaveResult>
  /** Saves the same as a file. Absent in a browser, whose print dialog does that. */
  savePdf?(fileName: string): Promise<SaveResult>
  /** Shows a storefront path in the preview window, opening it if need be. */
  openPreview(path: string): void
  /** Tells an open preview that the shop has changed. */
  refreshPreview(): void
  notifications: Notifications
  /** Versions and recent logs, of this app and of its server, without personal data. */
  diagnostics(): Promise<string>
  /** While true, closing the window asks first. */
  setUnsavedWork(hasUnsavedWork: boolean): void
  /** Absent where the office belongs to the one shop that serves it. */
  shops?: Shops
  /** Enables these commands in the native menu, where there is one. Returns the way to withdraw them. */
  offerCommands?(actions: CommandActions): () => void
}

/** Locks the screen on the storefront. Entering and leaving both load the preview afresh. */
export interface Kiosk {
  isOn(): Promise<boolean>
  set(isOn: boolean, email: string, password: string): Promise<StaffCheck>
}

/** What the preview window needs besides. Each call returns the way to stop listening. */
export interface PreviewHost extends Host {
  onShow(listener: (path: string) => void): () => void
  onRefresh(listener: () => void): () => void
  /** Absent where a page cannot keep people from leaving it. */
  kiosk?: Kiosk
}
