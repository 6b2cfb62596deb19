import { guidedHand as douDizhuHand } from '../../../games/dou-dizhu/bots/guided-hand.ts'
import { guidedHand as heartsHand } from '../../../games/hearts/bots/guided-hand.ts'
import { douDizhuBots } from '@seatkeeper/dou-dizhu/bots'
import { douDizhu, PACK } from '@seatkeeper/dou-dizhu/rules'
import { DECK } from '@seatkeeper/cards'
import { heartsBots } from '@seatkeeper/hearts/bots'
import { hearts } from '@seatkeeper/hearts/rules'
import { apply } from '@seatkeeper/table'
import { expect, test } from 'vitest'
import { diceFor } from '../src/coach/dice.ts'
import { LEARNER, lessonsDue, stepOf, tableAfter } from '../src/guide/guided-table.ts'

const ada = { account: 'ada', name: 'Ada' }
const guides = [
  { id: 'hearts', game: hearts, bots: heartsBots, hand: heartsHand, pack: DECK },
  { id: 'dou-dizhu', game: douDizhu, bots: douDizhuBots, hand: douDizhuHand, pack: PACK },
]

test.for(guides)('every rule of $id comes up, whatever the learner does', ({ game, bots, hand, pack }) => {
  const dealt = [...hand.deal.hands.flat(), ...(hand.deal.faceDown ?? [])]
  expect(dealt).toHaveLength(pack.length)
  expect(new Set(dealt)).toEqual(new Set(pack))
  for (let learner = 0; learner < 200; learner++) {
    const random = diceFor(learner, 'advice')
    const told = []
    let table = tableAfter(game, hand, ada, [])
    for (;;) {
      const view = game.viewFor(table.game, LEARNER)
      told.push(...lessonsDue(hand, view, told))
      const seat = table.board.decisions.findIndex(Boolean)
      if (seat < 0) break
      const move = seat === LEARNER ? bots.choose(view, 'simple', random) : hand.opponent(table.game, seat)
      table = apply(game, table, stepOf(game, table, { seat, move }))
    }
    expect(table.game.public.sheet).toHaveLength(1)
    expect(told.sort(), `learner ${learner}`).toEqual(Object.keys(hand.lessons).sort())
  }
})

test('kept moves that are no longer legal leave a hand that can be played', () => {
  const stale = [
    { seat: 0, move: { play: 'AS' } },
    { seat: 7, move: { play: '2C' } },
  ]
  expect(tableAfter(hearts, heartsHand, ada, stale)).toEqual(tableAfter(hearts, heartsHand, ada, []))
})
