import { useEffect, useState } from 'react'
import { isOwnDoing } from '../data/query-client'

export const noticingMs = 1200

/** True for as long as it takes to notice that someone else has changed `value`. A press meanwhile was meant for the old one. */
export function useJustChanged(value: string): boolean {
  const [seen, setSeen] = useState({ value, isNew: false })
  if (seen.value !== value) setSeen({ value, isNew: !isOwnDoing() })

  useEffect(() => {
    if (!seen.isNew) return
    const timer = setTimeout(() => setSeen({ ...seen, isNew: false }), noticingMs)
    return () => clearTimeout(timer)
  }, [seen])
  return seen.isNew
}
