import { randomInt } from 'node:crypto'
import type { Random } from '@seatkeeper/table'

/** Deals and invite codes must not be guessable. */
export const secureRandom: Random = (bound) => randomInt(bound)

/** A bot's search draws millions of numbers, none of them secret. */
export const quickRandom: Random = (bound) => Math.floor(Math.random() * bound)
