import * as z from 'zod'

const pushLanguage = z.enum(['en', 'zh-Hans'])

/** The body of `PUT /api/push`: a browser's `PushSubscription`, and the language of its notifications. */
export const pushSubscription = z.object({
  endpoint: z.url({ protocol: /^https$/, normalize: true }).max(2_048),
  keys: z.object({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
  language: pushLanguage,
})

/** The answer of `GET /api/push`: the key to subscribe with, and what this login has subscribed. */
export const pushState = z.object({
  key: z.string(),
  subscription: z.object({ endpoint: z.string(), language: z.string() }).nullable(),
})
export type PushState = z.infer<typeof pushState>

export type Alert =
  { kind: 'turn' } | { kind: 'seat_at_risk' } | { kind: 'tournament_called' | 'check_in'; tournament: string }

/** What a push holds. It names no card. */
export type PushMessage = Alert & { language: z.infer<typeof pushLanguage> }
