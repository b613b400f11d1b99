import { useState } from 'react'
import type { ShopFailure, ShopResult } from '@shared/desktop/shops'

/** Runs one of the host's ways into a shop, and holds how it is going. */
export function useAttempt<Args extends unknown[], Extra>(
  attempt: (...args: Args) => Promise<ShopResult<Extra>>,
  onSuccess: (result: Extra) => void,
) {
  const [isPending, setIsPending] = useState(false)
  const [failure, setFailure] = useState<ShopFailure>()

  async function run(args: Args): Promise<void> {
    setIsPending(true)
    setFailure(undefined)
    const result = await attempt(...args)
    setIsPending(false)
    if (result.ok) onSuccess(result)
    else setFailure(result)
  }

  function start(...args: Args): void {
    if (!isPending) void run(args)
  }

  return { start, isPending, failure, dismiss: () => setFailure(undefined) }
}
