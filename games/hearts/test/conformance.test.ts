import { readFileSync } from 'node:fs'
import { sortCards } from '@seatkeeper/cards'
import { expect, test } from 'vitest'
import { hearts, legalCards } from '../rules/index.ts'
import { cards, dealt, move } from './playing.ts'

const path = process.env.HEARTS_RECORDS

test.skipIf(!path)('every hand in HEARTS_RECORDS gives the recorded legal cards and points', () => {
  const lines = readFileSync(path, 'utf8').trim().split('\n')
  for (const [index, line] of lines.entries()) check(JSON.parse(line), `line ${index + 1}`)
})

function check({ queenBreaksHearts, jackOfDiamonds, ...record }, where) {
  let state = dealt(record.dealt, record.pass, { queenBreaksHearts, jackOfDiamonds })
  if (record.pass !== 'none') {
    state = record.passed.reduce((now, passed, seat) => move(now, seat, { pass: cards(passed) }), state)
  }
  for (const [seat, card, legal] of record.plays) {
    const view = hearts.viewFor(state, seat)
    const accepted = view.hand.filter((play) => 'event' in hearts.decide(state, seat, { play }))
    expect({ owing: hearts.progress(state).owing, offered: legalCards(view), accepted }, `${where}, ${card}`).toEqual({
      owing: [seat],
      offered: sortCards(cards(legal)),
      accepted: sortCards(cards(legal)),
    })
    state = move(state, seat, { play: card })
  }
  expect(hearts.scores(state), where).toEqual(record.points)
}
