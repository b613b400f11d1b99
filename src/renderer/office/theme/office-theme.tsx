import './global.css'
import 'dayjs/locale/ar-ma'
import 'dayjs/locale/en-gb'
import 'dayjs/locale/fr'
import { LoadingOutlined } from '@ant-design/icons'
import { App, ConfigProvider } from 'antd'
import arabic from 'antd/es/locale/ar_EG'
import english from 'antd/es/locale/en_GB'
import french from 'antd/es/locale/fr_FR'
import dayjs from 'dayjs'
import updateLocale from 'dayjs/plugin/updateLocale'
import { type ReactNode, useLayoutEffect, useMemo, useSyncExternalStore } from 'react'
import { directionOf, type Language } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import { NoOptions } from '../ui/no-options'
import { officeTheme } from './tokens'

const dayjsLocales: Record<Language, string> = { en: 'en-gb', fr: 'fr', ar: 'ar-ma' }

dayjs.extend(updateLocale)
// Its week would begin on Saturday, but Morocco's begins on Monday.
dayjs.updateLocale('ar-ma', { weekStart: 1 })

// Morocco has its own month names and Latin digits, so the date picker is pointed away from Egypt's.
const moroccanArabic: typeof arabic = {
  ...arabic,
  DatePicker: arabic.DatePicker && {
    ...arabic.DatePicker,
    lang: { ...arabic.DatePicker.lang, locale: 'ar-ma', shortMonths: undefined, shortWeekDays: undefined },
  },
}
const antLocales = { en: english, fr: french, ar: moroccanArabic }

// The default spinner leaves at the end of a transition. After a quick answer there may be none, and it spins on unseen.
const buttons = { loadingIcon: <LoadingOutlined /> }

// Of Ant Design's components that can be empty, the office uses the select alone.
const renderEmpty = () => <NoOptions />

const forms = { requiredMark: false, scrollToFirstError: { focus: true, block: 'nearest' } } as const

function mediaQuery(query: string): () => boolean {
  const media = matchMedia(query)
  const subscribe = (onChange: () => void) => {
    media.addEventListener('change', onChange)
    return () => media.removeEventListener('change', onChange)
  }
  return function useMatches() {
    return useSyncExternalStore(subscribe, () => media.matches)
  }
}

const usePrefersDark = mediaQuery('(prefers-color-scheme: dark)')
const usePrefersStill = mediaQuery('(prefers-reduced-motion: reduce)')

export function OfficeTheme({ children }: { children: ReactNode }) {
  const language = useLanguage()
  const direction = directionOf(language)
  const isDark = usePrefersDark()
  const isStill = usePrefersStill()
  const theme = useMemo(() => officeTheme({ isDark, isStill }), [isDark, isStill])
  const toasts = useMemo(
    () =>
      ({
        placement: direction === 'rtl' ? 'topLeft' : 'topRight',
        top: 60,
        duration: 5,
        maxCount: 3,
        stack: false,
      }) as const,
    [direction],
  )

  useLayoutEffect(() => {
    dayjs.locale(dayjsLocales[language])
  }, [language])

  return (
    <ConfigProvider
      theme={theme}
      locale={antLocales[language]}
      direction={direction}
      wave={{ disabled: true }}
      button={buttons}
      form={forms}
      renderEmpty={renderEmpty}
    >
      <App component={false} notification={toasts}>
        {children}
      </App>
    </ConfigProvider>
  )
}
