import * as z from 'zod'
import { id } from './values.ts'

/** Where `serve()` has its routes and its sockets. */
export const servedPath = '/seatkeeper'

export const longestName = 24

/** The requests that `serve()` answers. Built when asked for, so that a page which never reads one does not carry it. */
export function tableRequestSchema() {
  // Control characters, and those that turn the text around them round.
  const name = z
    .string()
    .trim()
    .max(longestName)
    .regex(/^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u)
    .optional()
  return z.discriminatedUnion('type', [
    z.object({
      type: z.literal('create_table'),
      name,
      game: z.string().optional(),
      seats: z.int().optional(),
      options: z.unknown().optional(),
      /** Starts at once, with a bot in every other seat. */
      withBots: z.boolean().optional(),
    }),
    z.object({ type: z.literal('join_table'), name, code: z.string() }),
    z.object({ type: z.literal('take_seat_back'), table: id }),
  ])
}
export type TableRequest = z.infer<ReturnType<typeof tableRequestSchema>>
