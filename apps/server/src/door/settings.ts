import * as z from 'zod'
import { section } from '../settings/fields.ts'

export const doorSettings = section({
  registration: z.enum(['open', 'invite-only'], 'must be open or invite-only').default('open'),
  guests: z.boolean('must be true or false').default(true),
  guestChat: z.boolean('must be true or false').default(true),
})
export type DoorSettings = z.infer<typeof doorSettings>
