import { missingForCluster, postgresUrl } from '@seatkeeper/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { audit, isClean } from '../chaos/audit.ts'
import { singleServer, threeNodes } from '../chaos/deployment.ts'
import { runChaos } from '../chaos/run.ts'

const commandNotes = (step) => step.notes.filter(({ type }) => type === 'command')

describe.concurrent.for([
  ['the embedded database', () => singleServer(), false, 2],
  ['PostgreSQL', () => singleServer(postgresUrl), !postgresUrl, 2],
  ['a cluster', () => threeNodes(), missingForCluster().length > 0, 6],
])('a short chaos run on %s', ([, deploy, skipped, tables]) => {
  let run
  beforeAll(async () => {
    if (skipped) return
    const deployment = await deploy()
    run = await runChaos(deployment, { kills: 2, tables }).finally(() => deployment.close())
  }, 240_000)

  test.skipIf(skipped)('loses, doubles and penalises nothing', () => {
    const { movesSeen, faults } = audit(run.testimonies, run.stored)
    expect(faults).toEqual({ lost: 0, doubled: 0, diverged: 0, unfairPenalties: 0, unfinished: 0 })
    expect(movesSeen).toBeGreaterThanOrEqual(2 * 56)
    const games = [...run.stored.journals.values()].map(([first]) => first.setup.game.id)
    expect(games).toEqual(expect.arrayContaining(['hearts', 'dou-dizhu']))
    const events = [...run.stored.journals.values()].flat().flatMap((step) => step.events)
    expect(events).toContainEqual({ type: 'fault', cause: expect.stringMatching(/restart|failover/) })
  })

  test.skipIf(skipped).for([
    ['lost', 'a step that was seen is another in the journal', ({ moves }) => moves[5].at++],
    ['lost', 'a confirmed command is not in the journal', ({ moves }) => moves.forEach((step) => (step.notes = []))],
    ['doubled', 'a command is stored twice', ({ moves }) => moves[6].notes.push(...commandNotes(moves[5]))],
    ['diverged', 'a client ends with another view', ({ testimony }) => testimony.view.game.totals[0]++],
    ['diverged', 'a client had to repair its view', ({ testimony }) => testimony.repairs++],
    ['unfairPenalties', 'a penalty is stored', ({ stored }) => stored.penalties++],
    ['unfinished', 'a journal stops short', ({ journal }) => journal.pop()],
  ])('would report "%s" if %s', ([fault, , spoil]) => {
    const { testimonies, stored } = structuredClone(run)
    const [testimony] = testimonies
    const journal = stored.journals.get(testimony.table)
    spoil({ testimony, stored, journal, moves: journal.filter((step) => commandNotes(step).length > 0) })
    const findings = audit(testimonies, stored)
    expect(findings.faults[fault]).toBeGreaterThan(0)
    expect(isClean(findings)).toBe(false)
  })
})
