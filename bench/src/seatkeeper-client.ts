import { targetLimits } from '@seatkeeper/api'
import { enterAsGuest, remotePlayer } from '@seatkeeper/api/headless'
import { type Hearts, heartsView } from '@seatkeeper/hearts/rules'
import type { ClientMessage } from '@seatkeeper/protocol'
import type { HeadlessPlayer } from '@seatkeeper/testkit'
import type { OpenTable, Seat } from './contender.ts'
import { anyLegalMove } from './table.ts'

async function arrive(url: string): Promise<HeadlessPlayer<Hearts>> {
  const options = { game: heartsView, choose: anyLegalMove, recordsEvents: false }
  const player = remotePlayer<Hearts>(url, await enterAsGuest(url), options)
  await player.until(({ state }) => state === 'connected')
  return player
}

function seatOf(player: HeadlessPlayer<Hearts>): Seat {
  const { client, tap } = player
  let last: ClientMessage | undefined
  tap.up = (message) => (message.type === 'command' ? (last = message) : message)

  let readyAfter = 0
  client.subscribe(() => {
    const { place } = player.snapshot
    const game = place.kind === 'seat' ? place.view.game : undefined
    if (game?.phase !== 'between' || readyAfter === game.handNumber) return
    readyAfter = game.handNumber
    queueMicrotask(() => client.act({ type: 'ready', ready: true }))
  })

  const isSeated = () => player.snapshot.place.kind === 'seat'
  return {
    view: () => (isSeated() ? (player.view.game ?? undefined) : undefined),
    isPlayable: () => isSeated() && player.snapshot.state === 'connected',
    stepsSeen: () => player.view.board.seq,
    send: (move) => client.act({ type: 'move', move }),
    sendAgain: () => last && tap.socket?.send(last),
    onChange: (listener) => client.subscribe(listener),
  }
}

export const openTable: OpenTable = async (urls) => {
  const players = await Promise.all(urls.map(arrive))
  const [host, ...guests] = players
  if (!host) throw new Error('A table needs a host')
  await host.sit({ type: 'create_table', withBots: false, choices: { options: { target: targetLimits.max } } })
  for (const guest of guests) {
    await guest.sit({ type: 'join_table', code: host.view.board.code ?? '' })
    guest.client.act({ type: 'ready', ready: true })
  }
  await host.until(
    () => host.view.board.seats.filter((seat) => seat.kind === 'human' && seat.ready).length >= guests.length,
  )
  host.client.act({ type: 'start' })
  return players.map(seatOf)
}
