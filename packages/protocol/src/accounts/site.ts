import * as z from 'zod'

/** The answer of `GET /api/site`. */
export const site = z.object({
  door: z.object({ registration: z.enum(['open', 'invite-only']), guests: z.boolean(), guestChat: z.boolean() }),
  /** The address that other devices open, when the server knows one. */
  address: z.string().nullable(),
})
export type Site = z.infer<typeof site>
