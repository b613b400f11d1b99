import { App } from 'antd'
import { useCallback, useEffect, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { useBlocker } from 'react-router-dom'
import { host } from '@renderer/host/office-host'

interface Work {
  mayLeave: boolean
  keepsWork?: (pathname: string) => boolean
}

/** A page can hold several at once: edited cells, a half-filled form above them and a drawer over both. */
const unsaved = new Set<Work>()

const losesWork = (pathname?: string): boolean =>
  [...unsaved].some(({ mayLeave, keepsWork }) => !mayLeave && !(pathname && keepsWork?.(pathname)))

/**
 * Asks before a link, Back, logging out or closing the window throws work away.
 * `keepsWork` names the paths under which the work stays on the screen, such as a list's own drawers.
 * Call the returned function after a save, to leave without being asked.
 */
export function useUnsavedWork(hasUnsavedWork: boolean, keepsWork?: Work['keepsWork']): () => void {
  const work = useRef<Work>({ mayLeave: false })
  useLayoutEffect(() => {
    work.current.keepsWork = keepsWork
  })

  useEffect(() => {
    if (!hasUnsavedWork) return
    const held = work.current
    held.mayLeave = false
    unsaved.add(held)
    host.setUnsavedWork(true)
    return () => {
      unsaved.delete(held)
      host.setUnsavedWork(unsaved.size > 0)
    }
  }, [hasUnsavedWork])

  return useCallback(() => {
    work.current.mayLeave = true
  }, [])
}

function useAskToDiscard() {
  const { t } = useTranslation('office')
  const { modal } = App.useApp()
  return useCallback(
    (discard: () => void, stay?: () => void) =>
      modal.confirm({
        title: t('unsaved.title'),
        content: t('unsaved.text'),
        okText: t('unsaved.discard'),
        okButtonProps: { danger: true },
        cancelText: t('unsaved.stay'),
        focusable: { autoFocusButton: 'cancel' },
        onOk: () => discard(),
        onCancel: () => stay?.(),
      }),
    [modal, t],
  )
}

/** For a way of leaving that is no navigation. */
export function useLeave(): (leave: () => void) => void {
  const ask = useAskToDiscard()
  return (leave) => (losesWork() ? void ask(leave) : leave())
}

/** Stands guard for all the unsaved work, because the router allows one guard at a time. */
export function UnsavedWorkGuard(): null {
  const ask = useAskToDiscard()
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && losesWork(nextLocation.pathname),
  )
  useEffect(() => {
    if (blocker.state !== 'blocked') return
    const question = ask(blocker.proceed, blocker.reset)
    return () => question.destroy()
  }, [blocker, ask])
  return null
}
