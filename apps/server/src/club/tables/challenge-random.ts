import { createHmac, type KeyObject } from 'node:crypto'
import { hashView } from '@seatkeeper/protocol'
import type { GameTypes, Random, Setup } from '@seatkeeper/table'

/** The same numbers for the same key and label. Without the key, no number tells anything of another. */
function keyedRandom(key: KeyObject, label: string): Random {
  let drawn = 0
  return (bound) => createHmac('sha256', key).update(`${label} ${drawn++}`).digest().readUIntBE(0, 6) % bound
}

/** The chance at a challenge. It is derived and never stored, so every node has it and no journal or view does. */
export function challengeRandom(key: KeyObject) {
  const randomFor = ({ game, challenge }: Setup<GameTypes>, purpose: () => string) =>
    challenge === undefined ? undefined : keyedRandom(key, `challenge ${challenge} ${game?.id} ${purpose()}`)
  return {
    /** It follows the position and not the step's number, which a dropped connection would change. */
    forTable: (setup: Setup<GameTypes>, position: unknown) => randomFor(setup, () => hashView({ position })),
    /** It starts afresh at each decision, so a bot's choice depends on its view alone. */
    forBot: (setup: Setup<GameTypes>) => randomFor(setup, () => 'of a bot'),
  }
}
