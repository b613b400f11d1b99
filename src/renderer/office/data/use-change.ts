import { useMutation } from '@tanstack/react-query'
import type { Saved } from '@renderer/api/editor'
import { useToast } from '../ui/use-toast'

/** A change made at a click. It ends in a toast: `describe`'s words with Undo, or the reason it failed. */
export function useChange<Input = void, Result extends Saved = Saved>(
  change: (input: Input) => Promise<Result>,
  describe: (result: Result, input: Input) => string,
) {
  const toast = useToast()
  return useMutation({
    mutationFn: (input: Input) => change(input),
    onSuccess: (result, input) => toast.success(describe(result, input), result),
    onError: (error) => toast.failure(error),
  })
}
