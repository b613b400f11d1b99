import { useCallback, useMemo, useSyncExternalStore } from 'react'
import { host } from '@renderer/host/office-host'
import { useUser } from '../../session/session'

/** Also holds the choices where the browser refuses to store them. */
const texts = new Map<string, string>()
const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function parse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? 'null')
  } catch {
    return null
  }
}

/** A choice kept for this person on this computer. `read` makes sense of whatever was stored, or of null. */
export function useRemembered<Value>(
  name: string,
  read: (stored: unknown) => Value,
): [Value, (value: Value) => void] {
  const key = `${name}.${useUser().id}`
  const text = useSyncExternalStore(subscribe, () => texts.get(key) ?? host.preferences.get(key))
  const value = useMemo(() => read(parse(text)), [read, text])
  const remember = useCallback(
    (next: Value): void => {
      const written = JSON.stringify(next)
      texts.set(key, written)
      host.preferences.set(key, written)
      for (const listener of listeners) listener()
    },
    [key],
  )
  return [value, remember]
}
