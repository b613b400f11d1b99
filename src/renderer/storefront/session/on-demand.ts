import { queryOptions } from '@tanstack/react-query'
import i18next from 'i18next'
import { queryClient } from '../queries'

async function loadWords(): Promise<void> {
  // The router asks for its first page before the language is known.
  if (!i18next.isInitialized) await new Promise((started) => i18next.on('initialized', started))
  await i18next.loadNamespaces('shopper')
  if (!i18next.hasResourceBundle(i18next.language, 'shopper')) throw new Error('The words did not arrive')
}

/** Code that browsing does not need, together with its words. */
export async function withShopperWords<Module>(code: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([code, loadWords()])
  return module
}

export const actionsQuery = queryOptions({
  queryKey: ['actions'],
  queryFn: () => withShopperWords(import('./actions')),
  structuralSharing: false,
})

/** Undefined when they did not arrive, which `OfflineBar` tells the shopper. */
export const loadActions = () => queryClient.ensureQueryData(actionsQuery).catch(() => undefined)
