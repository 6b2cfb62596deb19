import * as z from 'zod'

/** The answer of `GET /api/site`. */
export const site = z.object({
  door: z.object({ registration: z.enum(['open', 'invite-only']), guests: z.boolean(), guestChat: z.boolean() }),
  /** The address that other devices open, when the server knows one. */
  address: z.string().nullable(),
})
export type Site = z.infer<typeof site>

/** The answer of `GET /api/announcements`: what staff have lately said to everyone, or to the caller's table. */
export const announcements = z.array(z.object({ id: z.int(), text: z.string() }))

/** The answer of `GET /api/matches/:id/rematch`: who has opened one, while it can be joined. */
export const rematchOffer = z.object({ by: z.string().nullable() })
