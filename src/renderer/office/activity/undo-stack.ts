/** What Ctrl+Z and Ctrl+Shift+Z take next: this window's saved changes, newest last. */

export type Direction = 'undo' | 'redo'

export interface Step {
  /** The activity to take back. For a redo it is the undo's. */
  activityId: string
  /** What the change was, in the reader's language. */
  words: string
}

export interface Reversal {
  direction: Direction
  /** Without one, the newest. */
  step?: Step
  skipConflicts?: boolean
}

export const oppositeOf = (direction: Direction): Direction => (direction === 'undo' ? 'redo' : 'undo')

export const reversalKey = ['reversal']

let steps: Record<Direction, Step[]> = { undo: [], redo: [] }
let carryOut: ((reversal: Reversal) => void) | undefined

export const undoStack = {
  newest: (direction: Direction): Step | undefined => steps[direction].at(-1),

  /** A new change ends the chance to redo by key. */
  remember(step: Step): void {
    undoStack.forget(step)
    steps = { undo: [...steps.undo, step], redo: [] }
  },

  offer(direction: Direction, step: Step): void {
    steps[direction].push(step)
  },

  forget({ activityId }: Step): void {
    const isOther = (step: Step): boolean => step.activityId !== activityId
    steps = { undo: steps.undo.filter(isOther), redo: steps.redo.filter(isOther) }
  },
}

/** Toasts are drawn outside the office's frame, so their buttons reach it through here. */
export const askToReverse = (reversal: Reversal): void => carryOut?.(reversal)

/** Returns the way to stop, which also empties the stack for the next person. */
export function handleReversals(handler: (reversal: Reversal) => void): () => void {
  carryOut = handler
  return () => {
    carryOut = undefined
    steps = { undo: [], redo: [] }
  }
}
