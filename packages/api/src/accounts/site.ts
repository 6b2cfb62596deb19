import * as z from 'zod'

/** The answer of `GET /api/site`. */
export const site = z.object({
  club: z.object({ name: z.string(), welcome: z.string(), hasRules: z.boolean() }),
  /** The ids of the games in which no new match is started. */
  closedGames: z.array(z.string()),
  /** Planned, or under way. */
  maintenance: z
    .object({ closesAt: z.number(), at: z.number(), until: z.number(), message: z.string(), hasClosed: z.boolean() })
    .nullable(),
  /** While it lasts, accounts that were created at `accountsSince` or later cannot chat or meet strangers. */
  raid: z.object({ accountsSince: z.number(), until: z.number() }).nullable(),
  door: z.object({ registration: z.enum(['open', 'invite-only']), guests: z.boolean(), guestChat: z.boolean() }),
  /** The address that other devices open, when the server knows one. */
  address: z.string().nullable(),
})
export type Site = z.infer<typeof site>

/** The answer of `GET /api/site/rules`. */
export const clubRules = z.object({ text: z.string() })

/** The answer of `GET /api/announcements`: what staff have lately said to everyone, or to the caller's table. */
export const announcements = z.array(z.object({ id: z.int(), text: z.string() }))

/** The answer of `GET /api/matches/:id/rematch`: who has opened one, while it can be joined. */
export const rematchOffer = z.object({ by: z.string().nullable() })
