import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { shopQuery } from '../queries'

/** Names the browser's tab after the page and the shop. */
export function usePageTitle(title?: string): void {
  const shopName = useQuery(shopQuery).data?.name
  useEffect(() => {
    document.title = [title, shopName].filter(Boolean).join(' · ') || document.title
  }, [title, shopName])
}
