import { id } from '@seatkeeper/protocol'
import * as z from 'zod'

export const person = z.object({ account: id, name: z.string() })
export type Person = z.infer<typeof person>
