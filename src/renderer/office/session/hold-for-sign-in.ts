import type { ApiResult } from '@shared/transport'
import type { OfficeHost } from '@renderer/host/host'
import { markSessionEnded, queryClient, type Session } from '../data/query-client'
import { keys } from '../data/query-keys'

const currentSession = (): Session => queryClient.getQueryData<Session>(keys.session) ?? null

/** Resolves once the password has been given or the person has left, or the request is called off. */
function passwordAnswered(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const stopListening = queryClient.getQueryCache().subscribe(check)
    signal?.addEventListener('abort', check, { once: true })
    check()

    function check(): void {
      if (currentSession()?.hasEnded && !signal?.aborted) return
      stopListening()
      resolve()
    }
  })
}

/**
 * Has a request that meets an ended session wait for the password, and then go again. The server refused it
 * unread, so nothing is done twice. It never goes out under another person's account.
 */
export function holdForSignIn(host: OfficeHost, isSignedOut: (result: ApiResult) => boolean): OfficeHost {
  return {
    ...host,
    async request(request, options) {
      for (;;) {
        const sentIn = currentSession()
        const result = await host.request(request, options)
        if (!sentIn || !isSignedOut(result)) return result

        // A slow answer to the last session must not end the one that has begun since.
        if (currentSession() === sentIn) markSessionEnded()
        await passwordAnswered(options?.signal)
        if (options?.signal?.aborted) return { ok: false, code: 'cancelled', message: 'canceled' }
        if (currentSession()?.user.id !== sentIn.user.id) return result
        await options?.beforeRepeat?.()
      }
    },
  }
}
