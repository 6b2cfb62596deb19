import { policyShape } from '@seatkeeper/protocol'
import * as z from 'zod'
import { clusterSettings } from '../cluster/settings.ts'
import { doorSettings } from '../door/settings.ts'
import { lobbySettings } from '../lobby/settings.ts'
import { retentionSettings } from '../retention/settings.ts'
import { consoleSettings } from '../staff/settings.ts'
import { storageSettings } from '../storage/settings.ts'
import { botSettings } from '../tables/settings.ts'
import { tournamentSettings } from '../tournaments/settings.ts'
import { duration } from './fields.ts'
import { limitSettings } from './limits.ts'

const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])])

/** A feature keeps its section in a file of its own, and adds one line here. */
export const settingsSchema = z
  .strictObject({
    ...policyShape(duration),
    door: doorSettings,
    lobby: lobbySettings,
    tournaments: tournamentSettings,
    bots: botSettings,
    storage: storageSettings,
    retention: retentionSettings,
    cluster: clusterSettings,
    limits: limitSettings,
    console: consoleSettings,
    trustProxy: z
      .union([z.boolean(), proxy, z.array(proxy)], 'must be true, false, or addresses such as [127.0.0.1, 10.0.0.0/8]')
      .default(false),
  })
  .refine(({ heartbeat }) => heartbeat.timeout >= 2 * heartbeat.interval, {
    path: ['heartbeat', 'timeout'],
    error: 'must be at least twice heartbeat.interval',
    when: ({ issues }) => issues.length === 0,
  })
  .refine(({ rating, modes }) => rating.k < modes.ranked.deduction, {
    path: ['rating', 'k'],
    error: 'must be below modes.ranked.deduction, or leaving could cost less than losing',
    when: ({ issues }) => issues.length === 0,
  })
  .refine(({ rating }) => rating.start >= rating.floor, {
    path: ['rating', 'start'],
    error: 'must be at least rating.floor',
    when: ({ issues }) => issues.length === 0,
  })

export type Settings = z.infer<typeof settingsSchema>
