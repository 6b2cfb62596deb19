import type { Duration } from '@seatkeeper/protocol'

/** For so long, each round trip is `delay` and up to `jitter` more. In a `hole`, all waits for its end. */
type Stretch = { lasts: Duration } & ({ delay: Duration; jitter: Duration } | { hole: true })

/** Each repeats for as long as it is chosen. */
const presets = {
  train: [
    { lasts: 20_000, delay: 400, jitter: 600 },
    { lasts: 4_000, hole: true },
  ],
  crowdedWifi: [{ lasts: 10_000, delay: 100, jitter: 600 }],
  lift: [
    { lasts: 8_000, delay: 1_200, jitter: 800 },
    { lasts: 20_000, hole: true },
    { lasts: 32_000, delay: 40, jitter: 20 },
  ],
} satisfies Record<string, Stretch[]>

export type Preset = keyof typeof presets

/** How long a message takes one way, if it is sent when the preset has run for `elapsed`. */
export function delayUnder(preset: Preset, elapsed: Duration, random: () => number): Duration {
  const stretches: Stretch[] = presets[preset]
  let left = -(elapsed % stretches.reduce((sum, { lasts }) => sum + lasts, 0))
  for (const stretch of stretches) {
    left += stretch.lasts
    if (left > 0) return 'hole' in stretch ? left : (stretch.delay + stretch.jitter * random()) / 2
  }
  return 0
}
