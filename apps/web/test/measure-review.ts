// Times the review, and counts how often it faults each level of bot: `npx tsx apps/web/test/measure-review.ts`.
import { coaches } from '../src/games/registry.ts'
import { douDizhuBots } from '@seatkeeper/dou-dizhu/bots'
import { heartsBots } from '@seatkeeper/hearts/bots'
import { diceFor } from '../src/coach/dice.ts'
import { judge } from '../src/coach/judge.ts'
import { decisionsOf } from '../src/review/decisions.ts'
import { Journal } from './journal.ts'

const MATCHES = 4
const bots = { hearts: heartsBots, 'dou-dizhu': douDizhuBots }

for (const { rules, load } of coaches) {
  const coach = await load()
  for (const level of ['simple', 'advanced']) {
    const reviews = Array.from({ length: MATCHES }, (_, match) => {
      const random = diceFor({ level, match }, 'advice')
      const choose = (view, seat) => bots[rules.id].choose(view, seat === 0 ? level : 'intermediate', random)
      const decisions = decisionsOf(rules, new Journal(rules).playToTheEnd(choose, random).frames, 'ada')
      const before = process.cpuUsage()
      const { judged, findings } = judge(coach, decisions, () => {})
      const clear = findings.filter(({ isClear }) => isClear).map(({ loss }) => loss.toFixed(1))
      return { judged, seconds: (process.cpuUsage(before).user / 1e6).toFixed(1), clear: clear.join(' ') }
    })
    console.log(rules.id, level)
    console.table(reviews)
  }
}
