import * as z from 'zod'

/** Milliseconds since the Unix epoch, on the server's clock. */
export type Instant = number
/** Milliseconds. */
export type Duration = number

export const id = z.string().regex(/^[\w-]{1,64}$/)
export const count = z.int().min(0)

export const mode = z.enum(['casual', 'ranked', 'tournament'])
export type Mode = z.infer<typeof mode>

export const botLevel = z.enum(['simple', 'intermediate', 'advanced'])
export type BotLevel = z.infer<typeof botLevel>

export const dropReason = z.enum([
  'heartbeat_timeout',
  'socket_error',
  'network_change',
  'app_background',
  'page_closed',
  'server_close',
  'kicked',
])
export type DropReason = z.infer<typeof dropReason>

/** `no_show`: the player was given a seat and has not yet connected to it. */
export const absenceReason = z.enum([...dropReason.options, 'no_show', 'autoplay'])
export type AbsenceReason = z.infer<typeof absenceReason>

export const absenceEnding = z.enum(['returned', 'abandoned', 'kicked', 'match_ended'])
export type AbsenceEnding = z.infer<typeof absenceEnding>

/** One disconnection too long, too much time away in all, or "Leave match". */
export const abandonCause = z.enum(['disconnection', 'total', 'left'])
export type AbandonCause = z.infer<typeof abandonCause>

export const abandonKind = z.enum(['counted', 'harmless', 'excused', 'pardoned'])
export type AbandonKind = z.infer<typeof abandonKind>

/** `clock`: the server's was set back. One that is set forward looks like a `stall`. */
export const faultCause = z.enum(['restart', 'failover', 'stall', 'database', 'clock', 'outage'])
export type FaultCause = z.infer<typeof faultCause>

export const pace = z.enum(['slow', 'normal', 'fast'])
export type Pace = z.infer<typeof pace>

/** What a pause for thought, or for reading a play, is multiplied by. */
export const paceFactors: Record<Pace, number> = { slow: 1.75, normal: 1, fast: 0.4 }
