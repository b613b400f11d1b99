import { useIsMutating } from '@tanstack/react-query'
import { Button, type ButtonProps } from 'antd'
import { useTranslation } from 'react-i18next'
import { askToReverse, type Direction, type Reversal, reversalKey, type Step } from './undo-stack'

interface UndoButtonProps extends Pick<ButtonProps, 'size' | 'type'> {
  step: Step
  direction?: Direction
  /** Words in place of Undo or Redo. */
  children?: string
}

export function UndoButton({ step, direction = 'undo', children, ...button }: UndoButtonProps) {
  const { t } = useTranslation('office')
  const pending = useIsMutating({
    mutationKey: reversalKey,
    predicate: ({ state }) => (state.variables as Reversal | undefined)?.step?.activityId === step.activityId,
  })
  return (
    <Button size="small" {...button} loading={pending > 0} onClick={() => askToReverse({ direction, step })}>
      {children ?? t(`${direction}.action`)}
    </Button>
  )
}
