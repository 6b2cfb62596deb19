import { nodesApi, tournamentsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { chooseMove } from '@seatkeeper/hearts/bots'
import { describe, expect, onTestFinished } from 'vitest'
import { RawSocket } from '../../apps/server/test/raw-socket.ts'
import { audit } from '../chaos/audit.ts'
import { readStored } from '../chaos/deployment.ts'
import { takeTestimony } from '../chaos/testimony.ts'
import { expectNobodyBlamed, lacksCluster, otherThan, sharedCluster } from './cluster.ts'
import { eventually, finish, openTournament, privateMatch, rankedMatch, seen, test } from './scenario.ts'

const afterFaults = (players, count) =>
  eventually(() => players.every((player) => player.isSettled && seen(player, 'fault').length >= count))

describe.skipIf(lacksCluster)('on a cluster', () => {
  const shared = sharedCluster({ breakableDatabase: true })

  test('an owner that is frozen past its lease confirms nothing when it wakes', async ({ join }) => {
    const { cluster } = shared
    const [ann, bob] = await privateMatch(join, cluster)
    const { board, you, game } = bob.view
    const owner = await cluster.ownerOf(board.id)
    bob.close()
    // A bare socket stays with the frozen node, where the real client would have left it.
    const loyal = await RawSocket.open(owner.url, bob.login)
    expect(await loyal.restore()).toMatchObject({ kind: 'seat' })
    loyal.received.length = 0

    owner.freeze()
    loyal.command(board.id, board.decisions[you].seq, { type: 'move', move: chooseMove(game, 'simple', () => 0) })
    await cluster.untilEmpty(owner)
    ann.move()
    await ann.until(() => ann.isSettled)
    owner.thaw()
    await eventually(() => loyal.socket.disconnected || loyal.received.some(({ type }) => type === 'redirect'))
    expect(loyal.received.filter(({ type, refusal }) => (type === 'step' || type === 'answer') && !refusal)).toEqual([])

    const back = await join(cluster, bob.login)
    await back.until(({ place }) => place.kind === 'seat')
    await finish([ann, back])
    const journal = (await readStored(owner)).journals.get(board.id)
    expect(journal.flatMap(({ notes }) => notes).filter(({ client }) => client === loyal.page)).toEqual([])
    await expectNobodyBlamed(cluster)
  })

  test('onlookers find a table through any node, and follow it to its next owner', async ({ join }) => {
    const { cluster } = shared
    const players = await rankedMatch(join, cluster)
    const watch = players[0].view.board.id
    const fans = await Promise.all(Array.from({ length: 6 }, () => join(cluster, undefined, { watch })))
    await players[0].until(({ onlookers }) => onlookers === fans.length)
    const owner = await cluster.ownerOf(watch)
    const stranger = await RawSocket.open(otherThan(cluster, owner)[0].url, fans[0].login, { watch })
    stranger.send({ type: 'restore', ask: 1, claim: 'load', hidden: false })
    expect(await stranger.next('redirect')).toMatchObject({ node: owner.id })

    await owner.kill()
    await afterFaults(players, 1)
    await players[0].until(({ onlookers }) => onlookers === fans.length)
    await finish(players)
    for (const fan of fans) {
      await fan.until(({ place }) => place.kind === 'result')
      expect(fan.view).toMatchObject({ you: null, board: players[0].view.board })
    }
    await owner.start()
    await expectNobodyBlamed(cluster)
  })

  test('every node is replaced in turn while matches run, and none is lost', async ({ join }) => {
    const { cluster } = shared
    const players = (await Promise.all(Array.from({ length: 6 }, () => rankedMatch(join, cluster)))).flat()
    let confirmed = 0
    const records = players.map((player) => takeTestimony(player, () => confirmed++))
    for (const player of players) player.playOn(700)
    for (const node of cluster.nodes) {
      const enough = confirmed + 6
      await eventually(() => confirmed >= enough)
      expect(await node.stop()).toBe(0)
      const left = `SELECT id FROM "GameTable" WHERE status = 'playing' AND "ownerNode" = $1`
      expect(await cluster.database.query(left, [node.id])).toEqual([])
      await node.start()
    }
    await finish(players)
    expect(players.some((player) => seen(player, 'fault').length > 0)).toBe(true)
    const { matches, faults } = audit(records.flat(), await readStored(cluster.nodes[0]))
    expect(matches).toBe(6)
    expect(faults).toEqual({ lost: 0, doubled: 0, diverged: 0, unfairPenalties: 0, unfinished: 0 })
    await expectNobodyBlamed(cluster)
  })

  test('a tournament finishes though the node that directs it is killed', async ({ join }) => {
    const { cluster, admin } = shared
    const { id, logins } = await openTournament(cluster, admin, 8)
    const players = await Promise.all(logins.map((login) => join(cluster, login)))
    await admin.call(tournamentsApi.start, { id, reason: 'A test' })
    for (const player of players) await player.until(() => player.owesMove)

    // Jobs run on the first node by name.
    const [leader, survivor] = cluster.nodes
    await leader.kill()
    onTestFinished(() => leader.start())
    for (const player of players) player.playOn(10)
    const standings = () => new StaffClient(survivor.url, admin.cookie).call(tournamentsApi.read, { id })
    const { heats } = await eventually(async () => [await standings()].find(({ status }) => status === 'finished'))
    expect(heats.map(({ players }) => players.map(({ outcome }) => outcome).join(' '))).toEqual([
      'advanced advanced eliminated eliminated',
      'advanced advanced eliminated eliminated',
      'won eliminated eliminated eliminated',
    ])
    await expectNobodyBlamed(cluster)
  })

  test('a node that alone loses the database sends its players to the others', async ({ join }) => {
    const { cluster } = shared
    const players = await rankedMatch(join, cluster)
    const owner = await cluster.ownerOf(players[0].view.board.id)
    owner.toDatabase.blackHole()
    await afterFaults(players, 1)
    await finish(players)
    owner.toDatabase.heal()
    owner.toDatabase.reset()
    await eventually(async () =>
      (await shared.admin.call(nodesApi.list, {})).rows.every(({ state }) => state === 'serving'),
    )
    await expectNobodyBlamed(cluster)
  })

  test('the console drains a node, and not the last one', async ({ join }) => {
    const { cluster, admin } = shared
    const players = await rankedMatch(join, cluster)
    const table = players[0].view.board.id
    const owner = await cluster.ownerOf(table)
    const others = otherThan(cluster, owner)
    const drain = ({ id }) => admin.attempt(nodesApi.setDraining, { id, draining: true, reason: 'An upgrade' })
    expect(await drain(owner)).toEqual({})
    const answers = await Promise.all(others.map(drain))
    expect(answers).toEqual(expect.arrayContaining([{}, { refused: 'conflict', detail: 'last_node' }]))
    const last = others[answers.findIndex(({ refused }) => refused)]
    await eventually(async () => (await cluster.ownerOf(table)) === last)
    await afterFaults(players, 1)
    await finish(players)
    await expectNobodyBlamed(cluster)
  })
})
