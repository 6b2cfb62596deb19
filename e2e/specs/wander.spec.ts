import { StaffClient } from '@seatkeeper/api/headless'
import { Dice } from '@seatkeeper/testkit/sim'
import { password } from '../fixtures/player.ts'
import { test } from '../fixtures/proxy.ts'
import { expect } from '../fixtures/test.ts'
import { acts } from '../wander/acts.ts'
import { untruth } from '../wander/checks.ts'
import { Club } from '../wander/club.ts'
import { makeMembers } from '../wander/membership.ts'

test.use({ serviceWorkers: 'allow' })

const firstSeed = Number(process.env.WANDER_SEED ?? 1)
const runs = Number(process.env.WANDER_RUNS ?? 2)
const steps = Number(process.env.WANDER_STEPS ?? 60)

// A table rests on a human's turn, so that there is something steady to compare with.
const settings = {
  club: { rules: 'Be kind' },
  heartbeat: { interval: '500ms', timeout: '8s' },
  reconnect: { seatedEvery: '300ms', ladder: Array(100).fill('300ms'), overlayAfter: '200ms' },
  standIn: { think: '10ms' },
  modes: { casual: { decision: '10m' } },
  table: { nextHand: '1s' },
  lobby: { targetScore: 1, quickPlayWait: '300ms' },
}

test.describe.configure({ mode: 'parallel' })

for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
  test(`people who wander at random are told nothing untrue, seed ${seed}`, async ({
    ownServer,
    newVisitor,
    newTab,
  }) => {
    test.setTimeout(240_000 + steps * 5000)
    const dice = new Dice(seed)
    const server = await ownServer({ settings })
    const club = new Club(await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password }))
    const everyone = []
    for (const name of ['Ada', 'Ben', 'Cy', 'Di'].slice(0, dice.between(2, 4))) {
      const tab = await newVisitor(name, { port: server.port })
      const me = await (await tab.page.request.post(`${tab.network.url}/api/session`)).json()
      await tab.page.request.patch(`${tab.network.url}/api/me`, { data: { name } })
      await tab.open()
      everyone.push({ name, account: me.id, tabs: [tab] })
    }
    // The others stay guests. Two are too few to fill a ranked table, whose clock would not rest.
    const members = everyone.slice(0, Math.min(2, everyone.length - 1)).flatMap(({ tabs }) => tabs)
    await makeMembers(club, server.url, members)

    const story = []
    const untruths = async () => (await Promise.all(everyone.map((person) => untruth(club, person)))).filter(Boolean)
    try {
      while (story.length < steps) {
        const person = dice.pick(everyone)
        const told = story.length
        const say = (step) => story.push(`${person.name} ${step}`)
        await dice.pick(acts)({
          dice,
          club,
          server,
          person,
          everyone,
          tab: person.tabs.at(-1),
          newTab: (tab) => newTab(tab, server.port),
          say,
        })
        if (story.length > told) await expect.poll(untruths, { intervals: [50, 100] }).toEqual([])
      }
    } finally {
      console.log(`Seed ${seed}: ${story.join('; ')}`)
    }
  })
}
