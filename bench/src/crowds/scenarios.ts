import { tournamentsApi } from '@seatkeeper/api/admin'
import pMap from 'p-map'
import { movesSeen, timeUntil } from '../table.ts'
import type { Club } from './club.ts'
import { history } from './history.ts'
import { Page, requests } from './page.ts'

export interface Scenario {
  title: string
  /** Its usual size. */
  size: number
  settings?: object
  /** Before the bystanders sit down. */
  furnish?(club: Club, size: number): Promise<void>
  /** Brings the crowd to the point of acting, unmeasured. Gives the act, which ends when all have been served. */
  gather(club: Club, size: number): Promise<() => Promise<unknown>>
}

export function arrive(club: Club, count: number, by?: 'register'): Promise<Page[]> {
  const enter = async () => {
    const page = new Page(club.url)
    await page.enter(by)
    return page
  }
  return pMap(Array.from({ length: count }), enter, { concurrency: by ? 20 : 100 })
}

export async function until(what: string, holds: () => boolean): Promise<void> {
  if ((await timeUntil(holds, 120_000, 50)) === null)
    throw new Error(
      `It never happened that ${what}: ${requests.pending} requests wait, ${requests.lost.length} were lost`,
    )
}

const allSeated = (pages: Page[]) => until('all were seated', () => pages.every((page) => page.isSeated))
const allAnswered = () => until('all requests were answered', () => requests.pending === 0)
const quickPlay = (page: Page) => page.ask({ type: 'join_queue', mode: 'casual' })

const hasSeenThreeTricks = (player: Page['player']) => movesSeen({ view: () => player.view.game ?? undefined }) >= 16

/** How long a player thinks about a card. */
const leisurely = 4_000
const brisk = 600

export const scenarios = {
  tournament: {
    title: 'A tournament, from sign-up to its second round',
    size: 100,
    settings: { tournaments: { break: '2s' } },
    async gather(club, size) {
      const [staff, pages] = [await club.hireStaff(), await arrive(club, size, 'register')]
      const reason = 'A benchmark'
      const { id } = await staff.call(tournamentsApi.create, { name: 'Cup', targetScore: 1, reason })
      async function signUp(page: Page): Promise<void> {
        await page.show({ kind: 'tournament', tournament: id })
        await page.call('POST', `/api/tournaments/${id}/entry`, { entered: true })
        page.tournament = id
        page.play(brisk)
        await page.readUnder('/api/tournaments')
      }
      return async () => {
        await Promise.all(pages.map(signUp))
        await staff.call(tournamentsApi.start, { id, reason })
        await allSeated(pages)
        const firstRound = new Set(pages.map(({ player }) => player.view.board.id))
        const goesOn = (page: Page) => page.isSeated && !firstRound.has(page.player.view.board.id)
        await until('the second round was dealt', () => pages.filter(goesOn).length === size / 2)
      }
    },
  },

  'quick-play': {
    title: 'Quick play at once',
    size: 200,
    async gather(club, size) {
      const pages = await arrive(club, size)
      for (const page of pages) page.play(leisurely)
      return () =>
        Promise.all(pages.map(quickPlay))
          .then(() => allSeated(pages))
          .then(allAnswered)
    },
  },

  logins: {
    title: 'Logins at once',
    size: 50,
    async gather(club, size) {
      const pages = await arrive(club, size, 'register')
      await pMap(pages, (page) => page.logOut(), { concurrency: 20 })
      return () => Promise.all(pages.map((page) => page.enter('login')))
    },
  },

  return: {
    title: 'A mass return',
    size: 400,
    async gather(club, size) {
      await club.ask('spare')
      const pages = await arrive(club, size)
      for (const page of pages) page.play(leisurely)
      await Promise.all(pages.map(quickPlay))
      await allSeated(pages).then(allAnswered)
      return async () => {
        const away = new Set(pages)
        for (const page of pages) page.player.client.on(({ type }) => type === 'reconnected' && away.delete(page))
        await club.ask('cut')
        await until('all had come back', () => away.size === 0)
        await allAnswered()
      }
    },
  },

  bots: {
    title: 'Tables of advanced bots, for three tricks',
    size: 20,
    async gather(club, size) {
      const pages = await arrive(club, size)
      for (const page of pages) page.play(brisk)
      return async () => {
        const choices = { botLevel: 'advanced' } as const
        await Promise.all(pages.map((page) => page.ask({ type: 'create_table', withBots: true, choices })))
        await allSeated(pages)
        await until('all had played', () => pages.every(({ player }) => hasSeenThreeTricks(player)))
      }
    },
  },

  onlookers: {
    title: 'Onlookers at one final, from their arrival through three tricks',
    size: 100,
    settings: { tournaments: { break: '0s' }, modes: { tournament: { decision: '10m' } } },
    async gather(club, size) {
      const [staff, finalists, pages] = [
        await club.hireStaff(),
        await arrive(club, 4, 'register'),
        await arrive(club, size),
      ]
      const reason = 'A benchmark'
      const { id } = await staff.call(tournamentsApi.create, { name: 'Cup', reason })
      for (const page of finalists) await page.call('POST', `/api/tournaments/${id}/entry`, { entered: true })
      await staff.call(tournamentsApi.start, { id, reason })
      await allSeated(finalists).then(allAnswered)
      const table = finalists[0]?.player.view.board.id ?? ''
      return async () => {
        const onlookers = await Promise.all(pages.map((page) => page.watch(table)))
        for (const page of finalists) page.play(brisk)
        await until('all had seen three tricks', () => onlookers.every(hasSeenThreeTricks))
      }
    },
  },

  history,
} satisfies Record<string, Scenario>

export type CrowdName = keyof typeof scenarios
