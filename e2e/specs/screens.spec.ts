import { expectAccessible, gallery } from '../fixtures/accessibility.ts'
import type { Player } from '../fixtures/player.ts'
import { playUntil } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const desktop = { width: 1280, height: 800 }
const phone = { width: 390, height: 844 }

// The queue stays open for long enough to be looked at.
test.use({ settings: { ...briskSettings, lobby: { targetScore: 1, quickPlayWait: '1m' }, table: { nextHand: '1m' } } })

for (const { locale, viewport, names } of [
  { locale: 'en-GB', viewport: desktop, names: ['Ada', 'Benedict Longname'] },
  { locale: 'zh-CN', viewport: phone, names: ['小明', '欧阳大山'] },
] as const) {
  test(`every screen is accessible in ${locale} at ${viewport.width} pixels`, async ({ newPlayer, newTab }) => {
    if (gallery) test.slow()
    const chinese = locale === 'zh-CN'
    const ada = await newPlayer(names[0], { locale, viewport })
    const ben = await newPlayer(names[1], { locale, viewport })
    const press = (player: Player, english: string, translated: string) =>
      player.button(chinese ? translated : english).click()
    const dismiss = () => ada.page.keyboard.press('Escape')

    async function look(screen: string, { page } = ada) {
      await expectAccessible(page, screen)
      // The lab shows the client's own names for its states.
      if (chinese && screen !== 'lab') {
        // The lobby may still list the English test's player as online, and a login names its browser.
        const words =
          (await page.locator('body').innerText())
            .replace(/#\w+|Benedict Longname|Chrome · \w+/g, '')
            .match(/[a-z]{3,}/g) ?? []
        expect
          .soft(
            words.filter((word) => !'Seatkeeper English Deleted player'.includes(word)),
            `English on ${screen}`,
          )
          .toEqual([])
      }
    }

    await look('lobby')
    await press(ada, 'How to play', '玩法说明')
    await look('rules')
    await dismiss()
    await press(ada, 'Change name', '修改名字')
    await look('name')
    await dismiss()

    await press(ada, 'Ranked', '排位赛')
    await expect(ada.page.getByRole('dialog').getByRole('link')).toBeVisible()
    await look('ranked')
    await dismiss()

    await press(ada, 'Quick play', '快速开始')
    await expect(ada.heading(/Finding a table|正在寻找牌桌/)).toBeVisible()
    await look('queue')
    ada.network.reset()
    await expect(ada.button(/Queue again|重新排队/)).toBeVisible()
    await look('ticket-lost')

    const code = await ada.createTable()
    await ada.page.getByLabel(/Play to|结束分数/).selectOption('50')
    await ada.page.getByLabel(/Time for a move|每步时限/).selectOption('60000')
    await look('room')
    await press(ada, 'Start match', '开始比赛')
    await ben.open(`/join/${code}`)
    await expect(ben.heading(/Asking the host|正在询问房主/)).toBeVisible()
    await look('knocking', ben)
    await look('knock')
    await ada
      .button(/^(Replace|替换)/)
      .first()
      .click()
    await expect(ben.cards.first()).toBeVisible()
    await ada.cards.last().click()
    await look('passing')
    await ada.cards.last().click()

    await ada.pass()
    await look('passed')
    await playUntil(ada.turn, ben)
    await look('first-trick')
    for (let trick = 0; trick < 2; trick++) {
      await ada.play()
      await playUntil(ada.turn, ben)
    }
    await look('play')
    for (const [english, translated] of [
      ['Last trick', '上一墩'],
      ['Menu', '菜单'],
    ] as const) {
      await press(ada, english, translated)
      await look(english.toLowerCase().replace(' ', '-'))
      await dismiss()
    }

    await press(ada, 'Menu', '菜单')
    await ada.button(/^(Remove|移出) /).click()
    await look('remove')
    await dismiss()

    await press(ada, 'Chat', '聊天')
    await press(ada, 'Good luck', '祝好运')
    await ada.page.locator('.company summary').click()
    await look('chat')
    await dismiss()
    await press(ada, 'Menu', '菜单')
    await press(ada, 'Network lab', '网络实验室')
    await expect(ada.page.locator('.trace li').first()).toBeVisible()
    await look('lab')
    await press(ada, 'Close', '关闭')

    ada.network.refuse()
    await expect(ada.overlay).toBeVisible()
    await look('overlay')
    await expect(ben.turn).toBeVisible()
    await look('friend-away', ben)
    await press(ben, 'Wait for them', '等一等')
    await expect(ben.heading(/Paused|已暂停/)).toBeVisible()
    await look('paused', ben)
    await press(ben, 'Resume', '继续')
    ada.network.heal()
    await expect(ada.overlay).toBeHidden()
    await look('recap')

    await press(ben, 'Menu', '菜单')
    await press(ben, 'Leave match', '退出比赛')
    await expect(ben.page.getByRole('dialog')).toContainText(/warning|警告/)
    await look('leave', ben)
    await press(ben, 'Leave match', '退出比赛')
    await expect(ben.heading(/You left|你已退出/)).toBeVisible()
    await expect(ben.page.getByRole('article')).toBeVisible()
    await look('out', ben)

    const tab = await newTab(ada)
    await expect(ada.button(/Play here|在这里继续/)).toBeVisible()
    await look('elsewhere')
    await press(ada, 'Play here', '在这里继续')
    await tab.page.close()

    await playUntil(ada.nextHandButton, ada)
    await look('between-hands')
    await press(ada, 'Score sheet', '计分表')
    await look('score-sheet')
    await dismiss()
    await ada.handOver()
    await expect(ada.button(/I’m back|我回来了/)).toBeVisible()
    await look('autoplay')
    await ada.leave()
    await press(ada, 'Back to lobby', '返回大厅')

    await press(ada, 'Play with bots', '人机对战')
    await ada.handOver()
    await expect(ada.standings).toBeVisible()
    await look('result')
    await ada.link(/^(Replay|回放)$/).click()
    await ada.page.getByRole('slider').fill('12')
    await look('replay')
    await ada.open()
    await press(ada, 'Back to lobby', '返回大厅')

    for (const screen of ['login', 'register', 'account', 'profile', 'leaderboard', 'tournaments', 'nowhere']) {
      if (screen === 'account') await ada.register()
      await ada.open(`/${screen}`)
      await expect(ada.page.getByRole('heading', { level: 1 })).toBeVisible()
      await expect(ada.page.getByText(/Loading…|加载中/)).toHaveCount(0)
      await look(screen)
    }
  })
}
