import { randomInt } from 'node:crypto'
import { setTimeout as wait } from 'node:timers/promises'
import type { Mishap } from './simulated-player.ts'

const seconds = (least: number, most = least) => wait(randomInt(least * 1000, most * 1000 + 1), null, { ref: false })

const passing: Mishap[] = [
  async ({ network }) => network.reset(),
  async ({ network }) => {
    network.refuse()
    await seconds(1, 5)
    network.heal()
  },
  async ({ network }) => {
    network.blackHole()
    await seconds(6, 11)
    network.heal()
  },
  async (player) => {
    player.closeTab()
    await seconds(1, 2)
    player.openTab()
  },
  async ({ tab }) => {
    tab.page.signal('hidden')
    await seconds(3, 10)
    tab.page.signal('visible')
  },
]

/** Each ends in an abandon, under the demo's limits. */
export const ruinous: Mishap[] = [
  async function wifiDies(player) {
    player.network.delay(400, 100)
    await seconds(8)
    player.network.blackHole()
    await seconds(28)
    player.network.heal()
    await player.appeal('My Wi-Fi died in the middle of the hand. I kept trying to get back in.')
  },
  async function storms(player) {
    player.closeTab()
    await seconds(28)
    player.openTab()
    await player.appeal('My internet went down, honestly. Please give my points back.')
  },
  async function leaves({ tab }) {
    tab.client.act({ type: 'leave_match' })
  },
  async function ridesThroughTunnels(player) {
    for (let tunnel = 0; tunnel < 4; tunnel++) {
      player.network.refuse()
      await seconds(12, 13)
      player.network.heal()
      await seconds(4, 6)
    }
    await player.appeal('我在地铁上，一进隧道就断线，每次都尽快连回来了。')
  },
  async function wandersOff({ tab }) {
    tab.client.act({ type: 'autoplay', on: true })
    tab.stopPlaying()
    await seconds(48)
    tab.client.act({ type: 'autoplay', on: false })
  },
]

/** Most trouble passes. */
export const mishaps = [...Array.from({ length: 9 }, () => passing).flat(), ...ruinous]
