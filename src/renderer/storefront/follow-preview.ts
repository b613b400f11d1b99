import type { QueryClient } from '@tanstack/react-query'
import { createPath, type DataRouter } from 'react-router-dom'
import type { PreviewCommand, StorefrontMove } from '@shared/preview-messages'

/** The content policy lets only our own origin frame the storefront, and there only the preview does. */
export const isInPreview = window.parent !== window

/** Obeys the preview's toolbar, and tells it where the storefront is. */
export function followPreview(router: DataRouter, queryClient: QueryClient): void {
  function report(): void {
    const { location, historyAction } = router.state
    const move: StorefrontMove = {
      type: 'moved',
      path: createPath(location),
      key: location.key,
      action: historyAction,
    }
    window.parent.postMessage(move, '/')
  }

  async function obey(command: PreviewCommand): Promise<void> {
    if (command.type === 'step') return router.navigate(command.by)
    if (command.type === 'show' && command.path !== createPath(router.state.location)) {
      await router.navigate(command.path)
    }
    await queryClient.invalidateQueries()
  }

  window.addEventListener('message', (event: MessageEvent<PreviewCommand>) => {
    if (event.source === window.parent) void obey(event.data)
  })
  router.subscribe(report)
  report()
}
