import { createStore } from '../ui/store.ts'

const storageKey = 'seatkeeper.muted'

export const muted = createStore(localStorage.getItem(storageKey) === 'true')
muted.subscribe(() => localStorage.setItem(storageKey, String(muted.get())))

let audio: AudioContext | undefined

// A browser lets a page make sound only from a context that was started by a gesture.
addEventListener('click', () => {
  if (muted.get()) return
  audio ??= new AudioContext()
  void audio.resume()
})

/** Two soft rising notes. */
export function chime(): void {
  if (!audio || muted.get()) return
  for (const [index, frequency] of [659, 880].entries()) {
    const start = audio.currentTime + index * 0.11
    const tone = new OscillatorNode(audio, { frequency })
    const volume = new GainNode(audio, { gain: 0 })
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01)
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35)
    tone.connect(volume).connect(audio.destination)
    tone.start(start)
    tone.stop(start + 0.35)
  }
}
