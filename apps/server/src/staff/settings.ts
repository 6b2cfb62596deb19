import * as z from 'zod'
import { positiveDuration, section } from '../settings/fields.ts'

const minute = 60_000
const hour = 60 * minute

export const consoleSettings = section({
  /** How long a staff login lasts. */
  login: positiveDuration.default(12 * hour),
  /** How long a one-time link can be used. */
  link: positiveDuration.default(48 * hour),
  /** The finest step of the overview's charts. */
  statisticsEvery: positiveDuration.default(minute),
  /** Marks both apps as a demo. */
  demo: z.boolean().default(false),
})
export type ConsoleSettings = z.infer<typeof consoleSettings>
