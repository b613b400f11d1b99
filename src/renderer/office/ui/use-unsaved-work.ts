import { App } from 'antd'
import { useCallback, useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { useBlocker } from 'react-router-dom'
import { host } from '@renderer/host/office-host'

/**
 * Asks before a link, Back or closing the window throws work away. The router allows one guard at a time.
 * `keepsWork` names the paths under which the work stays on the screen, such as a list's own drawers.
 * Call the returned function after a save, to leave without being asked.
 */
export function useUnsavedWork(
  hasUnsavedWork: boolean,
  keepsWork?: (pathname: string) => boolean,
): () => void {
  const { t } = useTranslation('office')
  const { modal } = App.useApp()
  const mayLeave = useRef(false)
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      hasUnsavedWork &&
      !mayLeave.current &&
      currentLocation.pathname !== nextLocation.pathname &&
      !keepsWork?.(nextLocation.pathname),
  )

  useEffect(() => {
    if (!hasUnsavedWork) return
    mayLeave.current = false
    host.setUnsavedWork(true)
    return () => host.setUnsavedWork(false)
  }, [hasUnsavedWork])

  useEffect(() => {
    if (blocker.state !== 'blocked') return
    const question = modal.confirm({
      title: t('unsaved.title'),
      content: t('unsaved.text'),
      okText: t('unsaved.discard'),
      okButtonProps: { danger: true },
      cancelText: t('unsaved.stay'),
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => blocker.proceed(),
      onCancel: () => blocker.reset(),
    })
    return () => question.destroy()
  }, [blocker, modal, t])

  return useCallback(() => {
    mayLeave.current = true
  }, [])
}
