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

/** The open questions, each of which looks again when some work has ended, and says whether it let a navigation go. */
const questions = new Set<() => boolean>()

function reportEndedWork(): void {
  host.setUnsavedWork(unsaved.size > 0)
  for (const lookAgain of questions) lookAgain()
}

const losesWork = (pathname?: string): boolean =>
  [...unsaved].some(({ mayLeave, keepsWork }) => !mayLeave && !(pathname && keepsWork?.(pathname)))

/**
 * Asks before a link, Back, logging out or closing the window throws work away.
 * `keepsWork` names the paths under which the work stays on the screen, such as a list's own drawers.
 * After a save, give the returned function the form's own way out. It is taken unasked, unless the person has chosen another.
 */
export function useUnsavedWork(
  hasUnsavedWork: boolean,
  keepsWork?: Work['keepsWork'],
): (leave: () => void) => void {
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
      // After this render's other effects, in which the work may pass to another part of the page.
      queueMicrotask(reportEndedWork)
    }
  }, [hasUnsavedWork])

  return useCallback((leave) => {
    work.current.mayLeave = true
    if (![...questions].some((lookAgain) => lookAgain())) leave()
  }, [])
}

interface Leaving {
  /** Absent for a way of leaving that is no navigation. */
  pathname?: string
  leave: () => void
  stay?: () => void
}

/** Leaves once that loses nothing, as when a save under way ends, or once the person agrees. Returns the way to withdraw. */
function useAskToDiscard(): (leaving: Leaving) => (() => void) | undefined {
  const { t } = useTranslation('office')
  const { modal } = App.useApp()
  return useCallback(
    ({ pathname, leave, stay }) => {
      if (!losesWork(pathname)) {
        leave()
        return undefined
      }
      const question = modal.confirm({
        title: t('unsaved.title'),
        content: t('unsaved.text'),
        okText: t('unsaved.discard'),
        okButtonProps: { danger: true },
        cancelText: t('unsaved.stay'),
        focusable: { autoFocusButton: 'cancel' },
        onOk: () => end(leave),
        onCancel: () => end(stay),
      })
      function end(then?: () => void): void {
        if (!questions.delete(lookAgain)) return
        question.destroy()
        then?.()
      }
      function lookAgain(): boolean {
        if (losesWork(pathname)) return false
        end(leave)
        return pathname !== undefined
      }
      questions.add(lookAgain)
      return () => end()
    },
    [modal, t],
  )
}

/** For whoever has agreed to lose it all, so that a navigation does not ask again. */
export function giveUpUnsavedWork(): void {
  for (const work of unsaved) work.mayLeave = true
}

/** For a way of leaving that is no navigation. */
export function useLeave(): (leave: () => void) => void {
  const ask = useAskToDiscard()
  return (leave) => void ask({ leave })
}

/** Stands guard for all the unsaved work, because the router allows one guard at a time. */
export function UnsavedWorkGuard(): null {
  const ask = useAskToDiscard()
  // A form that has been saved may leave by itself. The router then drops the held way before `blocker` shows it.
  const isHolding = useRef(false)
  const blocker = useBlocker(({ currentLocation, nextLocation }) => {
    isHolding.current = currentLocation.pathname !== nextLocation.pathname && losesWork(nextLocation.pathname)
    return isHolding.current
  })
  useEffect(() => {
    if (blocker.state !== 'blocked') return
    return ask({
      pathname: blocker.location.pathname,
      leave: () => isHolding.current && blocker.proceed(),
      stay: blocker.reset,
    })
  }, [blocker, ask])
  return null
}
