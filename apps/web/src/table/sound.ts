import { currentPreferences } from '../session/preferences.ts'

let audio: AudioContext | undefined
let tonesLeft = 0

/** A running context keeps the device's audio awake, and computes silence. */
function restIfSilent(): void {
  if (tonesLeft === 0) void audio?.suspend()
}

// Only a gesture may start a context. A phone can ask for another after a call or a locked screen.
addEventListener('click', () => {
  const resting = audio?.state === 'suspended' && tonesLeft === 0
  // Privacy settings can take Web Audio away.
  if (!currentPreferences().sound || resting || !('AudioContext' in window)) return
  audio ??= new AudioContext()
  void audio.resume().then(restIfSilent)
})

/** Two soft rising notes. */
export function chime(): void {
  if (!audio || !currentPreferences().sound) return
  void audio.resume()
  for (const [index, frequency] of [659, 880].entries()) {
    const start = audio.currentTime + index * 0.11
    const tone = new OscillatorNode(audio, { frequency })
    const volume = new GainNode(audio, { gain: 0 })
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01)
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35)
    tone.connect(volume).connect(audio.destination)
    tonesLeft++
    tone.addEventListener('ended', () => {
      tonesLeft--
      restIfSilent()
    })
    tone.start(start)
    tone.stop(start + 0.35)
  }
}
