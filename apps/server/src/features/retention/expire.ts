import type { Duration, Instant } from '@seatkeeper/protocol'
import ms from 'ms'
import type { Database } from '../../platform/database/storage.ts'
import type { Settings } from '../../platform/settings/schema.ts'

// On the embedded database moves wait for each statement, so each is small. A backlog goes over several sweeps.
const rowsAtOnce = 200
const journalsAtOnce = 1
const batchesInOneSweep = 250

/** Deletes one batch of what is older than `before`, and says how many things that was. */
type Batch = (db: Database, before: Date) => Promise<number>

/** This statement cannot see a pack that is made while it runs, so it leaves such a table to the next sweep. */
const journals: Batch = (db, before) =>
  db.$executeRaw`
    WITH old AS (
      UPDATE "GameTable" SET "journalExpired" = true, "needsPacking" = false WHERE (id, "needsPacking") IN (
        SELECT id, "needsPacking" FROM "GameTable" WHERE "endedAt" < ${before} AND NOT "journalExpired"
        LIMIT ${journalsAtOnce}
      ) RETURNING id
    ), steps AS (
      DELETE FROM "Step" WHERE "tableId" IN (SELECT id FROM old)
    ), checkpoints AS (
      DELETE FROM "Checkpoint" WHERE "tableId" IN (SELECT id FROM old)
    ), packs AS (
      DELETE FROM "PackedJournal" WHERE "tableId" IN (SELECT id FROM old)
    )
    SELECT FROM old`

const chat: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "ChatLine" WHERE id IN (SELECT id FROM "ChatLine" WHERE at < ${before} LIMIT ${rowsAtOnce})`

const absences: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "Absence" WHERE ("tableId", seat, "beganSeq") IN (
      SELECT "tableId", seat, "beganSeq" FROM "Absence" WHERE until < ${before} LIMIT ${rowsAtOnce})`

const statistics: Batch = async (db, before) => {
  await db.serverFault.deleteMany({ where: { at: { lt: before } } })
  return db.$executeRaw`
    DELETE FROM "Statistic" WHERE (at, node) IN (SELECT at, node FROM "Statistic" WHERE at < ${before} LIMIT ${rowsAtOnce})`
}

const dailyAttempts: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "DailyAttempt" WHERE "tableId" IN (
      SELECT "tableId" FROM "DailyAttempt" WHERE day < ${before.toISOString().slice(0, 10)} LIMIT ${rowsAtOnce})`

/** An invitation goes when its table starts or closes. These are the ones that a crash at that moment left. */
const strayInvitations: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "TableInvitation" WHERE ("tableId", "inviteeId") IN (
      SELECT "tableId", "inviteeId" FROM "TableInvitation" WHERE "createdAt" < ${before} LIMIT ${rowsAtOnce})`

const sightings: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "Sighting" WHERE ("accountId", hash) IN (
      SELECT "accountId", hash FROM "Sighting" WHERE "lastSeenAt" < ${before} LIMIT ${rowsAtOnce})`

const clockUse: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "ClockUse" WHERE ("accountId", "tableId") IN (
      SELECT "accountId", "tableId" FROM "ClockUse" WHERE at < ${before} LIMIT ${rowsAtOnce})`

const browserRestrictions: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "BrowserRestriction" WHERE ("sourceId", "browserHash") IN (
      SELECT "sourceId", "browserHash" FROM "BrowserRestriction" WHERE "endsAt" < ${before} LIMIT ${rowsAtOnce})`

/** A guest of whom anything is on record stays. */
const unusedGuests: Batch = (db, before) =>
  db.$executeRaw`
    DELETE FROM "Account" WHERE id IN (
      SELECT id FROM "Account" AS guest WHERE "nameKey" IS NULL AND "lastSeenAt" < ${before}
        AND NOT EXISTS (SELECT FROM "Participant" WHERE "accountId" = guest.id)
        AND NOT EXISTS (SELECT FROM "LiveSeat" WHERE "accountId" = guest.id)
        AND NOT EXISTS (SELECT FROM "Entrant" WHERE "accountId" = guest.id)
        AND NOT EXISTS (SELECT FROM "Sanction" WHERE "accountId" = guest.id)
        AND NOT EXISTS (SELECT FROM "StaffNote" WHERE "accountId" = guest.id)
        AND NOT EXISTS (SELECT FROM "Report" WHERE "accountId" = guest.id)
        AND NOT EXISTS (SELECT FROM "Report" WHERE "reporterId" = guest.id)
      LIMIT ${rowsAtOnce})`

export async function expire(db: Database, retention: Settings['retention'], now: Instant): Promise<void> {
  const kinds: [Batch, Duration][] = [
    [journals, retention.journals],
    [chat, retention.chat],
    [absences, retention.absences],
    [statistics, retention.statistics],
    [dailyAttempts, retention.dailyDeals],
    [strayInvitations, ms('1d')],
    [sightings, retention.evidence],
    [clockUse, retention.evidence],
    [browserRestrictions, 0],
    [unusedGuests, retention.unusedGuests],
  ]
  for (const [batch, age] of kinds) {
    for (let done = 0; done < batchesInOneSweep; done++) if ((await batch(db, new Date(now - age))) === 0) break
  }
  const lapsed = { where: { expiresAt: { lt: new Date(now) } } }
  await db.invitation.deleteMany(lapsed)
  await db.staffLogin.deleteMany(lapsed)
  // An expired token stays listed for a while, to show why its script has stopped.
  await db.apiToken.deleteMany({ where: { expiresAt: { lt: new Date(now - ms('30d')) } } })
}
