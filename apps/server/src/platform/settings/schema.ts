import { policyShape } from '@seatkeeper/protocol'
import * as z from 'zod'
import { duration } from './fields.ts'
import { limitSettings } from './limits.ts'
import { backupSettings, webhookSettings } from './operations.ts'
import {
  botSettings,
  clubSettings,
  clusterSettings,
  consoleSettings,
  doorSettings,
  gameSettings,
  lobbySettings,
  maintenanceSettings,
  outboundSettings,
  raidSettings,
  retentionSettings,
  storageSettings,
  tournamentSettings,
  wordSettings,
} from './sections.ts'

const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])])

export const settingsSchema = z
  .strictObject({
    ...policyShape(duration),
    club: clubSettings,
    door: doorSettings,
    games: gameSettings,
    maintenance: maintenanceSettings,
    raid: raidSettings,
    words: wordSettings,
    lobby: lobbySettings,
    tournaments: tournamentSettings,
    bots: botSettings,
    storage: storageSettings,
    backups: backupSettings,
    retention: retentionSettings,
    cluster: clusterSettings,
    limits: limitSettings,
    outbound: outboundSettings,
    webhooks: webhookSettings,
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

/** Only what a settings file names, in the file's own form. */
export type WrittenSettings = z.input<typeof settingsSchema>
