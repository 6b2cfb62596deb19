import { expect } from '@playwright/test'
import { overviewApi, roomsApi } from '@seatkeeper/api/admin'
import type { TestServer } from '@seatkeeper/testkit'
import type { Dice } from '@seatkeeper/testkit/sim'
import { type Player, password } from '../fixtures/player.ts'
import { promises, type Wanderer } from './checks.ts'
import type { Club } from './club.ts'
import { tournamentName } from './membership.ts'
import { offered, readScreen } from './screen.ts'

export interface Scene {
  dice: Dice
  club: Club
  server: TestServer
  person: Wanderer
  everyone: Wanderer[]
  tab: Player
  newTab: (player: Player) => Promise<Player>
  say: (step: string) => void
}

/** These end the account or its login, keep players apart, break the network on purpose, change the language, or send an empty form. */
const notPressed =
  /^(简体中文|Network lab|Delete account|Log out|Block|Copy link|Send|Join|Register|Log in|Save|Set password|Change password|Make it|Report.*)?$/
/** The ways to and from a seat are chosen more often than the rest. */
const favourites =
  /^(Start match|I’m ready|Menu|Leave match|Take my seat back|Replace .*|Create table|Play with bots|Take back|Play today’s deal|Sit down|Invite.*|Accept|Rematch|Pause|Check in|End login)$/

async function press({ dice, club, person, tab, say }: Scene): Promise<void> {
  const { offers, errors } = await readScreen(tab.page)
  const choices = offers.flatMap((name) =>
    notPressed.test(name) ? [] : Array<string>(favourites.test(name) ? 4 : 1).fill(name),
  )
  if (choices.length === 0) return
  const name = dice.pick(choices)
  say(`presses "${name}"`)
  const dialog = tab.page.locator('dialog[open]')
  const within = (await dialog.count()) > 0 ? dialog : tab.page
  const named = within.getByText(name, { exact: true }).or(within.getByLabel(name, { exact: true }))
  const control = named.locator('xpath=ancestor-or-self::*[self::button or self::a]').and(within.locator(offered))
  const opensDialog = (await control.and(within.locator('[aria-haspopup="dialog"]')).count()) > 0
  // Whatever a bot or another page did meanwhile may have taken it away.
  const wasPressed = await control
    .first()
    .click({ timeout: 1500 })
    .then(
      () => true,
      () => false,
    )
  // Its code may still be on its way, and it would then open in the middle of a later act.
  if (wasPressed && opensDialog) await expect(dialog).toBeVisible()
  const promise = promises[name]
  if (!wasPressed || !promise) return
  const isKept = async () => promise(await club.seatOf(person.account), await readScreen(tab.page))
  await expect.poll(isKept, { message: `"${name}" does what it says`, intervals: [50] }).toBe(true)
  expect((await readScreen(tab.page)).errors.filter((error) => !errors.includes(error))).toEqual([])
}

async function move({ club, person, tab, say }: Scene): Promise<void> {
  const before = await club.seatOf(person.account)
  if (!before?.owesMove || before.isPaused || (await tab.page.locator('dialog[open]').count()) > 0) return
  const { offers, isGuided } = await readScreen(tab.page)
  if (isGuided || offers.includes('I’m back')) return
  say('moves')
  if (await tab.passButton.isVisible()) await tab.pass()
  else if (await tab.turn.isVisible()) await tab.play()
}

async function follow({ dice, everyone, person, tab, say }: Scene): Promise<void> {
  const friend = dice.pick(everyone.filter((other) => other !== person))
  const invitation = friend.tabs.at(-1)?.page.locator('.invite .code')
  if (!(await invitation?.isVisible())) return
  say(`follows the invitation of ${friend.name}`)
  await tab.open(`/join/${await invitation?.innerText()}`)
  // Someone who has a seat already is told so, and offered the way back to it.
  await expect(tab.page.getByText('Joining the table…')).toBeHidden()
}

async function listTable({ tab, say }: Scene): Promise<void> {
  const listing = tab.page.getByLabel('List this table in the lobby').and(tab.page.locator(':enabled'))
  if (!(await listing.isVisible()) || (await tab.page.locator('dialog[open]').count()) > 0) return
  say('lists the table in the lobby')
  await listing.check()
}

async function cut({ club, person, tab, say }: Scene): Promise<void> {
  const seat = await club.seatOf(person.account)
  const { text } = await readScreen(tab.page)
  say('loses the network, and gets it back')
  tab.network.refuse()
  await expect(tab.page.getByRole('alertdialog')).toBeVisible()
  if (seat?.isPaused && /\bPaused\b/.test(text)) await expect(tab.overlay).not.toContainText(/stand-in|Time left/)
  tab.network.heal()
}

async function moderate({ dice, club, person, say }: Scene): Promise<void> {
  const seat = await club.seatOf(person.account)
  if (!seat) return
  const about = { id: seat.table, reason: 'A test' }
  const order = seat.isPaused ? 'resume' : dice.pick(['pause', 'pause', 'kick', 'void', 'announce'] as const)
  say(`sees a moderator ${order}`)
  if (order === 'announce') await club.staff.call(overviewApi.announce, { ...about, text: 'Hello all' })
  else if (order === 'kick') await club.staff.attempt(roomsApi.kick, { ...about, account: person.account })
  else await club.staff.attempt(roomsApi[order], about)
}

async function reload({ tab, say }: Scene): Promise<void> {
  say('reloads')
  await tab.page.reload()
}

async function goBack({ tab, say }: Scene): Promise<void> {
  say('goes back')
  await tab.page.goBack()
  if (tab.page.url() === 'about:blank') await tab.page.goForward()
}

const trails = [
  ['Leaderboard'],
  ['Daily deal'],
  ['Preferences'],
  ['Profile'],
  ['Club rules'],
  ['Account'],
  ['Tournaments', 'Seasons'],
  ['Tournaments', tournamentName],
]

/** From the lobby, so that Back has somewhere to go in mid-match. */
async function browse({ dice, tab, say }: Scene): Promise<void> {
  const { offers } = await readScreen(tab.page)
  if (!offers.includes('Quick play')) return
  const trail = dice.pick(trails.filter(([first = '']) => offers.includes(first)))
  say(`looks at "${trail.at(-1)}"`)
  for (const link of trail) await tab.link(link).last().click()
  await expect(tab.button('Quick play')).toBeHidden()
  if (dice.pick([true, false])) await tab.link('Seatkeeper').click()
}

async function renewCode({ tab, say }: Scene): Promise<void> {
  const { offers } = await readScreen(tab.page)
  if (!offers.includes('Quick play') || !offers.includes('Account')) return
  say('makes a new recovery code')
  await tab.link('Account').click()
  await tab.button('Make a new code').click()
  await tab.page.getByRole('dialog').getByLabel('Password').fill(password)
  await tab.button('Make it').click()
  await expect(tab.page.getByRole('dialog')).toBeHidden()
  await expect(tab.button('I have kept it')).toBeVisible()
}

async function changeTabs({ person, tab, newTab, say }: Scene): Promise<void> {
  const hasOne = person.tabs.length === 1
  say(hasOne ? 'opens a second tab' : 'closes the second tab')
  if (hasOne) person.tabs.push(await newTab(tab))
  else await person.tabs.pop()?.page.close({ runBeforeUnload: true })
}

async function restart({ server, say }: Scene): Promise<void> {
  say('sees the server killed and started')
  await server.kill()
  await server.start()
}

const weights: [(scene: Scene) => Promise<void>, number][] = [
  [press, 44],
  [move, 10],
  [follow, 14],
  [listTable, 6],
  [browse, 12],
  [renewCode, 3],
  [goBack, 6],
  [reload, 4],
  [changeTabs, 6],
  [cut, 5],
  [moderate, 4],
  [restart, 1],
]

export const acts = weights.flatMap(([act, weight]) => Array.from({ length: weight }, () => act))
