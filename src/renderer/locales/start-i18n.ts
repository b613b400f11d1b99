import i18next, { type BackendModule, type ResourceKey } from 'i18next'
import { initReactI18next } from 'react-i18next'
import { directionOf, type Language, pickLanguage } from '@shared/languages'
import type { Preferences } from '@renderer/host/host'

/** What `import.meta.glob` gives for files named `<language>/<namespace>.json`. */
export type LocaleFiles = Record<string, () => Promise<ResourceKey>>

/** Loads the remembered language, or the system's, and keeps the page's language and direction in step with it. */
export async function startI18n(
  files: LocaleFiles,
  preferences: Preferences,
  { onDemand = [] }: { onDemand?: string[] } = {},
): Promise<void> {
  const paths = Object.keys(files)
  const names = new Set(paths.map((path) => path.replace(/^.*\/|\.json$/g, '')))
  const namespaces = [...names].filter((name) => !onDemand.includes(name))
  const backend: BackendModule = {
    type: 'backend',
    init() {},
    read(language, namespace, done) {
      const load = files[paths.find((path) => path.endsWith(`/${language}/${namespace}.json`)) ?? '']
      if (!load) return done(new Error(`There is no ${language}/${namespace}.json`), null)
      load().then(
        (words) => done(null, words),
        (error: Error) => done(error, null),
      )
    },
  }

  i18next.on('languageChanged', (tag) => {
    document.documentElement.lang = tag
    document.documentElement.dir = directionOf(pickLanguage([tag]))
  })
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: pickLanguage([preferences.get('language'), ...navigator.languages]),
      // A test keeps every language complete, so nobody downloads a second one as a fallback.
      fallbackLng: false,
      // Or the words would be asked for on a timer, behind whatever script has arrived by then.
      initAsync: false,
      ns: namespaces,
      defaultNS: namespaces[0],
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    })
}

export async function chooseLanguage(language: Language, preferences: Preferences): Promise<void> {
  preferences.set('language', language)
  await i18next.changeLanguage(language)
}
