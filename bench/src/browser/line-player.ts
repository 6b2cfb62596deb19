// Runs in Chromium: the real client and its browser dial, with no screen.
import { me } from '@seatkeeper/api/accounts'
import { createClient } from '@seatkeeper/client'
import { browserPage, storage } from '@seatkeeper/client/browser'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { chooseMove } from '@seatkeeper/hearts/bots'
import { heartsView } from '@seatkeeper/hearts/rules'
import { type Duration, steadyClock } from '@seatkeeper/protocol'
import { viewRules } from '@seatkeeper/table'
import type { Diary } from '../lines/lines.ts'

const thinking = 500

export async function enter(): Promise<string> {
  const headers = { 'content-type': 'application/json' }
  return me.parse(await (await fetch('/api/session', { method: 'POST', headers, body: '{}' })).json()).id
}

/** Plays timed matches against bots, one after another. */
export async function play(account: string, quic: boolean, lasts: Duration): Promise<Diary> {
  const dial = socketIoDial({ quic })
  const rules = viewRules(heartsView)
  const client = createClient({
    account,
    dial,
    clock: steadyClock,
    storage,
    page: browserPage(),
    rules,
    random: Math.random,
  })
  const diary: Diary = { moves: [], dials: [], overlays: 0, longestOutage: 0, matches: 0, played: 0 }
  let connectedAt: number | undefined
  let sentAt: number | undefined
  let asking = false

  client.on((event) => {
    if (event.type === 'trace' && event.trace.kind === 'dial' && connectedAt) diary.dials.push(Date.now())
    if (event.type === 'refused') sentAt = undefined
    if (event.type !== 'reconnected') return
    diary.overlays += Number(event.shown)
    diary.longestOutage = Math.max(diary.longestOutage, event.duration)
  })
  client.on(() => {
    const { outbox, line } = client.snapshot()
    if (sentAt === undefined || outbox.length > 0) return
    diary.moves.push({ sentAt, confirmedAt: Date.now(), transport: line.transport })
    sentAt = undefined
  })

  const turns = setInterval(() => {
    const { state, place, outbox } = client.snapshot()
    if (state === 'connected') connectedAt ??= Date.now()
    if (place.kind === 'result') {
      diary.matches++
      client.toLobby()
    } else if (place.kind === 'lobby' && !asking) {
      asking = true
      const opening = { type: 'create_table', withBots: true, choices: { decision: 30_000 } }
      void client.request(opening).then(() => (asking = false))
    } else if (place.kind === 'seat' && outbox.length === 0) {
      const { board, you, game } = place.view
      if (!game || !board.decisions[you ?? -1]) return
      if (client.act({ type: 'move', move: chooseMove(game, 'simple', () => 0) })) sentAt = Date.now()
    }
  }, thinking)

  client.start()
  await new Promise((resolve) => setTimeout(resolve, lasts))
  clearInterval(turns)
  diary.played = Date.now() - (connectedAt ?? Date.now())
  client.stop()
  return diary
}
