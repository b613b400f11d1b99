import { type RefObject, useEffect, useEffectEvent, useState } from 'react'
import { isOnTop } from '../ui/layers'

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false

/**
 * Takes files that are dropped or pasted anywhere in the dialog, or on the page, that holds the field.
 * Where there are several fields, each takes those of its own `data-picture-zone` alone.
 * Gives whether some are being dragged over it.
 */
export function useIncomingFiles(
  field: RefObject<Element | null>,
  onFiles: (transfer: DataTransfer) => void,
): boolean {
  const [isOver, setIsOver] = useState(false)
  const receive = useEffectEvent(onFiles)

  useEffect(() => {
    function isForField({ target }: Event): boolean {
      const zone = field.current?.closest('[data-picture-zone]')
      return isOnTop(field.current) && (!zone || (target instanceof Node && zone.contains(target)))
    }

    function onDragOver(event: DragEvent): void {
      if (!carriesFiles(event)) return
      // Left alone, a browser would leave the form to show the dropped file.
      event.preventDefault()
      setIsOver(isForField(event))
    }

    function onDragLeave(event: DragEvent): void {
      if (event.relatedTarget === null) setIsOver(false)
    }

    function onDrop(event: DragEvent): void {
      if (!carriesFiles(event)) return
      event.preventDefault()
      setIsOver(false)
      if (event.dataTransfer && isForField(event)) receive(event.dataTransfer)
    }

    function onPaste(event: ClipboardEvent): void {
      const transfer = event.clipboardData
      // Cells copied from a spreadsheet come with a picture of themselves; in a text box the text is meant.
      const isText =
        event.target instanceof Element &&
        event.target.matches('input, textarea') &&
        transfer?.types.includes('text/plain')
      if (!transfer?.files.length || isText || !isForField(event)) return
      event.preventDefault()
      receive(transfer)
    }

    const listening = new AbortController()
    const options = { signal: listening.signal }
    document.addEventListener('dragover', onDragOver, options)
    document.addEventListener('dragleave', onDragLeave, options)
    document.addEventListener('drop', onDrop, options)
    document.addEventListener('paste', onPaste, options)
    return () => listening.abort()
  }, [field])

  return isOver
}
