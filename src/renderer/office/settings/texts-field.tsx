import { Form, Input } from 'antd'
import { type CSSProperties, Fragment } from 'react'
import { useTranslation } from 'react-i18next'
import { directionOf, type Language, languageNames, languages } from '@shared/languages'
import type { Texts } from '@shared/settings'
import { fieldRules } from '../record-form/field-rules'
import styles from './settings.module.css'

/** In a form every language has a box, even if it is empty. */
export type TypedTexts = Record<Language, string>

export const toTypedTexts = ({ en = '', fr = '', ar = '' }: Texts): TypedTexts => ({ en, fr, ar })

export function toTexts(typed: TypedTexts): Texts {
  const written = languages.filter((language) => typed[language].trim() !== '')
  return Object.fromEntries(written.map((language) => [language, typed[language].trim()]))
}

interface TextColumn {
  /** The path of a `TypedTexts` in the form. */
  name: (string | number)[]
  label: string
  max: number
}

interface TextsFieldProps {
  columns: TextColumn[]
  /** For a page of text. Its heading names it, so it gets no label on screen. */
  isLong?: boolean
}

/** Texts that shoppers read, with a row for each language. */
export function TextsField({ columns, isLong = false }: TextsFieldProps) {
  const rules = fieldRules(useTranslation('recordForm').t)

  function box({ name, label, max }: TextColumn, language: Language) {
    const input = {
      'aria-label': `${label} (${languageNames[language]})`,
      lang: language,
      dir: directionOf(language),
    }
    return (
      <Form.Item key={label} name={[...name, language]} rules={[rules.length({ max })]}>
        {isLong ? <Input.TextArea {...input} autoSize={{ minRows: 3, maxRows: 12 }} /> : <Input {...input} />}
      </Form.Item>
    )
  }

  return (
    <div className={styles.texts} style={{ '--columns': columns.length } as CSSProperties}>
      {!isLong &&
        columns.map(({ label }) => (
          <span key={label} className={styles.textLabel} aria-hidden>
            {label}
          </span>
        ))}
      {languages.map((language) => (
        <Fragment key={language}>
          <span className={styles.language} lang={language} aria-hidden>
            {languageNames[language]}
          </span>
          {columns.map((column) => box(column, language))}
        </Fragment>
      ))}
    </div>
  )
}

export function ShownTexts({ texts }: { texts: TypedTexts }) {
  return Object.entries(toTexts(texts)).map(([language, text]) => (
    <span key={language} lang={language} dir="auto" className={styles.shownLine}>
      {text}
    </span>
  ))
}
