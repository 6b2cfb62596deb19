import { pace } from '@seatkeeper/protocol'
import * as z from 'zod'

/** Each with its default, which also stands in for a stored value that is missing or no longer valid. */
const fields = {
  pace: pace.catch('normal'),
  /** When a card takes a second tap to play. */
  confirm: z.enum(['never', 'touch', 'always']).catch('touch'),
  /** `usual` is each game's own. */
  sortBy: z.enum(['usual', 'suit', 'rank']).catch('usual'),
  sortOrder: z.enum(['usual', 'ascending', 'descending']).catch('usual'),
  chooseAhead: z.boolean().catch(false),
  playForced: z.boolean().catch(false),
  largeFaces: z.boolean().catch(false),
  fourColours: z.boolean().catch(false),
  cloth: z.enum(['green', 'blue', 'red', 'slate']).catch('green'),
  cardBack: z.enum(['red', 'blue', 'gold', 'black']).catch('red'),
  sound: z.boolean().catch(true),
}

/** The answer of `PATCH /api/me/preferences`, and a part of `me`. */
export const preferences = z.object(fields)
export type Preferences = z.infer<typeof preferences>

export const defaultPreferences = preferences.parse({})

export const readPreferences = (stored: unknown) => preferences.safeParse(stored).data ?? defaultPreferences

/** The body of `PATCH /api/me/preferences`: only what changed, so that two tabs do not undo each other. */
export const preferencesChange: z.ZodType<Partial<Preferences>> = z.strictObject(
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.unwrap().optional()])),
)
