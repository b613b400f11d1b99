import { useEffect, useEffectEvent } from 'react'
import { host } from '@renderer/host/office-host'
import { pressKeysFor } from '../activity/undo-keys'
import { useUser } from '../session/session'
import type { OfficeCommand } from './use-commands'

const focusSearch = (): void => document.querySelector<HTMLInputElement>('main [role=searchbox]')?.select()

/** What is printed depends on where the focus is. */
function pressPrintKeys(): void {
  const keys = { key: 'p', code: 'KeyP', ctrlKey: true, bubbles: true, cancelable: true }
  const focused = document.activeElement ?? document.body
  focused.dispatchEvent(new KeyboardEvent('keydown', keys))
}

/** Lets the native menu, where there is one, run those of its commands that the role has. */
export function useNativeMenu(commands: OfficeCommand[]): void {
  const { role } = useUser()
  const offer = useEffectEvent(() => {
    const runOf = (id: string) => commands.find((command) => command.id === id)?.run
    return host.offerCommands?.({
      newProduct: runOf('add.product'),
      orders: runOf('/admin/allorders'),
      products: runOf('/admin/allproducts'),
      coupons: runOf('/admin/addcoupon'),
      preview: runOf('preview'),
      signOut: runOf('signOut'),
      find: focusSearch,
      print: pressPrintKeys,
      undo: () => pressKeysFor('undo'),
      redo: () => pressKeysFor('redo'),
    })
  })
  useEffect(() => offer(), [role])
}
