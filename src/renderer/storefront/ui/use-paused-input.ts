import { type ChangeEvent, useEffect, useEffectEvent, useState } from 'react'

const pauseMs = 300

/** Props for a text box whose value lives in the address: typing shows at once, and is handed over after a pause. */
export function usePausedInput(value: string, onPause: (text: string) => void) {
  const [text, setText] = useState(value)
  const [seen, setSeen] = useState(value)
  const [handedOver, setHandedOver] = useState<string>()

  if (value !== seen) {
    setSeen(value)
    setHandedOver(undefined)
    // A link or Back replaces the text. Our own echo must not, since more may have been typed by now.
    if (value !== handedOver) setText(value)
  }

  const handOver = useEffectEvent(() => {
    setHandedOver(text)
    onPause(text)
  })
  useEffect(() => {
    if (text === value) return
    const timer = setTimeout(() => handOver(), pauseMs)
    return () => clearTimeout(timer)
  }, [text, value])

  return { value: text, onChange: (event: ChangeEvent<HTMLInputElement>) => setText(event.target.value) }
}
