import * as z from 'zod'

export const refusalCode = z.enum([
  // Any message or route
  'malformed',
  'rate_limited',
  'unavailable',
  'unauthenticated',
  'forbidden',
  'not_found',
  'conflict',
  'too_large',
  'server_error',
  // At a table
  'not_seated',
  'stale_decision',
  'not_your_turn',
  'illegal_move',
  'wrong_phase',
  'paused',
  'host_only',
  'private_only',
  'players_not_ready',
  // In the lobby
  'no_such_table',
  'table_full',
  'barred',
  'awaiting_approval',
  'declined',
  'rematch_over',
  'already_seated',
  'already_queued',
  'server_full',
  'registered_only',
  'banned',
  'suspended',
  'muted',
  // Accounts
  'name_taken',
  'wrong_password',
  'already_appealed',
  'invite_required',
  'guests_disabled',
])
export type RefusalCode = z.infer<typeof refusalCode>

/** `detail` narrows the code, such as the game's own reason for an `illegal_move`. */
export const refusal = z.object({ refused: refusalCode, detail: z.string().optional() })
export type Refusal = z.infer<typeof refusal>

export function refuse(code: RefusalCode, detail?: string): Refusal {
  return detail === undefined ? { refused: code } : { refused: code, detail }
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value
}

/** Why the server turned a socket away, or closed it. */
export const closeCode = z.enum([
  'server_close',
  'heartbeat_timeout',
  'superseded',
  'unavailable',
  'rate_limited',
  'malformed',
  'outdated_client',
  'unauthenticated',
  'suspended',
])
export type CloseCode = z.infer<typeof closeCode>

const finalCloseCodes = ['outdated_client', 'unauthenticated', 'suspended'] as const satisfies CloseCode[]
export type FinalCloseCode = (typeof finalCloseCodes)[number]

/** A final code would be given again, so the client does not retry. */
export function isFinal(code: CloseCode): code is FinalCloseCode {
  return finalCloseCodes.some((final) => final === code)
}

/** How long to wait after the refusal `unavailable` with the detail `busy`. Nothing was done, so asking again is safe. */
export const comeBackAfter = 2_000
