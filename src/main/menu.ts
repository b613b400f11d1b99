import { join } from 'node:path'
import { app, Menu, type MenuItemConstructorOptions as Item, shell, type WebContents } from 'electron'
import type { Command } from '@shared/desktop/channels'
import { openLog } from './log'
import { profileFolder } from './profile'
import { officeLanguage, words } from './words'

const isMac = process.platform === 'darwin'
const noticesFile = join(
  app.isPackaged ? process.resourcesPath : join(__dirname, '..'),
  'THIRD-PARTY-NOTICES.txt',
)
const separator: Item = { type: 'separator' }

const accelerators: Partial<Record<Command, string>> = {
  newProduct: 'CmdOrCtrl+N',
  find: 'CmdOrCtrl+F',
  print: 'CmdOrCtrl+P',
  orders: 'CmdOrCtrl+1',
  products: 'CmdOrCtrl+2',
  coupons: 'CmdOrCtrl+3',
  preview: 'CmdOrCtrl+Shift+P',
  undo: 'CmdOrCtrl+Z',
  redo: 'CmdOrCtrl+Shift+Z',
}

// Electron words its roles in English only.
const role = (name: keyof ReturnType<typeof words>['roles']): Item => ({
  role: name,
  label: words().roles[name],
})

interface MenuState {
  /** The commands that the office can carry out now. */
  offered: readonly Command[]
  run(command: Command): void
  copyDiagnostics: () => void
  /** Absent while no shop is open. */
  switchShop?: () => void
}

/** What the menu was last built from. Building one holds up the app, and most calls would change nothing. */
let shown = ''

export function hideMenu(): void {
  shown = ''
  Menu.setApplicationMenu(null)
}

export function showMenu({ offered, run, copyDiagnostics, switchShop }: MenuState): void {
  const wanted = JSON.stringify([officeLanguage(), offered, Boolean(switchShop)])
  if (wanted === shown) return
  shown = wanted

  const { menu, commands } = words()
  const command = (id: keyof typeof commands): Item => ({
    id,
    label: commands[id],
    accelerator: accelerators[id],
    enabled: offered.includes(id),
    // Once someone is signed in, what is not offered is not for their role.
    visible: offered.length === 0 || offered.includes(id),
    click: () => run(id),
  })

  // The office decides between typed text, unsaved cells and saved changes. Before it opens there is only text.
  const reversal = (id: 'undo' | 'redo'): Item =>
    offered.includes(id)
      ? { id, label: words().roles[id], accelerator: accelerators[id], click: () => run(id) }
      : role(id)

  const file: Item[] = [
    command('newProduct'),
    command('print'),
    separator,
    { id: 'switchShop', label: menu.switchShop, enabled: Boolean(switchShop), click: switchShop },
    command('signOut'),
    separator,
    role('close'),
    { role: 'quit', label: menu.exit, visible: !isMac },
  ]
  const edit = [
    reversal('undo'),
    reversal('redo'),
    separator,
    role('cut'),
    role('copy'),
    role('paste'),
    role('selectAll'),
  ]
  const view = [role('zoomIn'), role('zoomOut'), role('resetZoom'), separator, role('togglefullscreen')]
  if (import.meta.env.DEV) view.push(role('toggleDevTools'))
  const go = [command('orders'), command('products'), command('coupons'), separator, command('preview')]
  const help: Item[] = [
    { id: 'copyDiagnostics', label: menu.copyDiagnostics, click: copyDiagnostics },
    { label: menu.openLog, click: () => void openLog() },
    { label: menu.showData, click: () => void shell.openPath(profileFolder) },
    { label: menu.notices, click: () => void shell.openPath(noticesFile) },
    { ...role('about'), visible: !isMac },
  ]

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [macAppMenu()] : []),
      { label: menu.file, submenu: file },
      { label: menu.edit, submenu: [...edit, separator, command('find')] },
      { label: menu.view, submenu: view },
      { label: menu.go, submenu: go },
      ...(isMac ? [macWindowMenu()] : []),
      { role: 'help', label: menu.help, submenu: help },
    ]),
  )
}

function macAppMenu(): Item {
  const hiding = [role('hide'), role('hideOthers'), role('unhide')]
  return {
    role: 'appMenu',
    submenu: [role('about'), separator, role('services'), separator, ...hiding, separator, role('quit')],
  }
}

function macWindowMenu(): Item {
  const submenu = [role('minimize'), role('zoom'), separator, role('front')]
  return { role: 'windowMenu', label: words().menu.window, submenu }
}

/** Gives text fields and selected text their right-click menu. */
export function addTextMenu(contents: WebContents): void {
  contents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    const copy = { ...role('copy'), enabled: editFlags.canCopy }
    const editing = [
      { ...role('undo'), enabled: editFlags.canUndo },
      { ...role('redo'), enabled: editFlags.canRedo },
      separator,
      { ...role('cut'), enabled: editFlags.canCut },
      copy,
      { ...role('paste'), enabled: editFlags.canPaste },
      separator,
      { ...role('selectAll'), enabled: editFlags.canSelectAll },
    ]
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? editing : [copy]).popup()
  })
}
