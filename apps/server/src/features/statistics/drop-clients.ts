import type { ClientInfo } from '@seatkeeper/host'
import { LRUCache } from 'lru-cache'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Activity } from '../../club/tables/activity.ts'
import type { Effects } from '../../club/tables/effects.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import { browserFamilyOf } from './browser-family.ts'

const mostRemembered = 50_000

const writeClients = (tx: Transaction, rows: object[]) => tx.$executeRaw`
  UPDATE "Absence" AS absence SET transport = given.transport, browser = given.browser
  FROM jsonb_populate_recordset(NULL::"Absence", ${JSON.stringify(rows)}::jsonb) AS given
  WHERE (absence."tableId", absence.seat, absence."beganSeq") = (given."tableId", given.seat, given."beganSeq")`

/**
 * Adds to each absence the transport and browser that dropped. The journal holds neither, so they wait in memory until the
 * absence ends, and one that outlasts this process stays unknown.
 */
export function recordDropClients(activity: Activity, notifier: Notifier, effects: Effects): void {
  const seated = new LRUCache<string, ClientInfo>({ max: mostRemembered })
  const dropped = new LRUCache<string, ClientInfo>({ max: mostRemembered })

  activity.on('restore', ({ account, place }) => {
    if (place?.kind !== 'seat') return
    const holder = notifier.connectionsOf(account).find(({ runner }) => runner?.state.board.id === place.table)
    seated.set(account, holder?.identity.client)
  })

  activity.on('step', ({ step, state: { board, records } }) => {
    for (const event of step.events) {
      if (event.type !== 'dropped') continue
      const human = board.seats[event.seat]
      const absence = `${board.id} ${event.seat} ${records[event.seat]?.absence?.seq ?? step.seq}`
      if (human?.kind === 'human' && !dropped.has(absence)) dropped.set(absence, seated.get(human.account))
    }
  })

  effects.handle(async (effect, { table: tableId, gather }) => {
    if (effect.type !== 'absence') return
    const { seat, beganSeq } = effect
    const client = dropped.get(`${tableId} ${seat} ${beganSeq}`)
    if (!client) return
    gather(writeClients, {
      tableId,
      seat,
      beganSeq,
      transport: client.transport,
      browser: browserFamilyOf(client.userAgent),
    })
  })
}
