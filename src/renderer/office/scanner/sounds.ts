export type Outcome = 'right' | 'wrong' | 'tooMany' | 'done'

/** Told apart without looking: one high beep, a low buzz, three quick notes, and a rising chord. */
const tunes: Record<Outcome, { hertz: number[]; noteSeconds: number; wave: OscillatorType }> = {
  right: { hertz: [1320], noteSeconds: 0.08, wave: 'sine' },
  wrong: { hertz: [160], noteSeconds: 0.45, wave: 'sawtooth' },
  tooMany: { hertz: [440, 440, 440], noteSeconds: 0.11, wave: 'square' },
  done: { hertz: [784, 988, 1319], noteSeconds: 0.11, wave: 'sine' },
}

const loudness = 0.15

let audio: AudioContext | undefined

export function signal(outcome: Outcome): void {
  audio ??= new AudioContext()
  const { hertz, noteSeconds, wave } = tunes[outcome]
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * noteSeconds * 1.3
    const end = start + noteSeconds
    const volume = new GainNode(audio, { gain: loudness })
    // A note that stops dead clicks.
    volume.gain.setTargetAtTime(0, end - 0.02, 0.005)
    const note = new OscillatorNode(audio, { frequency, type: wave })
    note.connect(volume).connect(audio.destination)
    note.start(start)
    note.stop(end)
  }
}
