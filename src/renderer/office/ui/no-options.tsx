import { useTranslation } from 'react-i18next'

/** With no option, Ant Design points the field at number -1. Under that name, this is what a screen reader says. */
function standInForOption(message: HTMLElement | null): void {
  if (message) message.id = `${message.parentElement?.id}_-1`
}

/** What a select shows in place of an empty list. */
export function NoOptions({ children }: { children?: string }) {
  const { t } = useTranslation('office')
  return (
    <div ref={standInForOption} role="option" aria-selected={false} aria-disabled>
      {children ?? t('select.noMatch')}
    </div>
  )
}
