import type { FormRule } from 'antd'
import { whenGiven } from '../record-form/field-rules'

/** Spaces that come along with a pasted value do not count against it. */
export const matches = (pattern: RegExp, message: string): FormRule =>
  whenGiven((typed: string) => !pattern.test(typed.trim()) && message)
