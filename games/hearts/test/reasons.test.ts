import { seeded } from '@seatkeeper/testkit/strength'
import { expect, test } from 'vitest'
import { reasonFor } from '../bots/reasons.ts'
import { hearts, legalCards, strengthOf } from '../rules/index.ts'
import { en } from '../ui/teaching/locales/en.ts'
import { matchSteps, move } from './playing.ts'

const scores = (card) => card[1] === 'H' || card === 'QS'
const isOver = (card, other) => card[1] === other[1] && strengthOf(card) > strengthOf(other)

/** Each reason's words, checked against the real deal and against what the rules then do. */
function claimsAbout(state, seat, chosen, reason) {
  const { hand } = state.holdings[seat]
  const others = state.holdings.flatMap((holding, other) => (other === seat ? [] : holding.hand))
  const { trick, tricks } = state.public
  const card = chosen.play
  const legal = legalCards(hearts.viewFor(state, seat))
  const suited = hand.filter((held) => held[1] === card?.[1])
  const higher = others.filter((other) => card && isOver(other, card))
  const lower = others.filter((other) => card && isOver(card, other))
  const [leads, discards] = [trick.length === 0, trick.length > 0 && trick[0].card[1] !== card?.[1]]

  function trickAfter(played = card) {
    let now = move(state, seat, { play: played })
    while (now.public.trick.length > 0) {
      now = move(now, now.public.turn, { play: legalCards(hearts.viewFor(now, now.public.turn)).at(-1) })
    }
    return now.public.tricks.at(-1)
  }
  const takes = (played) => trickAfter(played).winner === seat
  const collectors = (all) => [
    ...new Set(all.filter(({ plays }) => plays.some((play) => scores(play.card))).map(({ winner }) => winner)),
  ]

  return {
    search: () => true,
    onlyCard: () => legal.length === 1,
    passesQueen: () => chosen.pass.includes('QS'),
    passesCatcher: () => chosen.pass.some((passed) => isOver(passed, 'QS')) && !hand.includes('QS'),
    passesVoid: () =>
      move(state, seat, chosen)
        .holdings[seat].hand.filter((held) => hand.includes(held))
        .every((held) => held[1] !== reason.card[1]),
    passesHigh: () => chosen.pass.filter((passed) => 'JQKA'.includes(passed[0])).length === reason.count,
    ducks: () => trick.some((play) => play.card === reason.card) && isOver(reason.card, card) && !takes(),
    shedsQueen: () => card === 'QS' && !takes(),
    shedsCatcher: () => discards && isOver(card, 'QS') && others.includes('QS'),
    shedsHeart: () => discards && card[1] === 'H' && !takes(),
    shedsHighest: () => discards && suited.at(-1) === card,
    cannotWin: () => discards && !takes(),
    lastOfSuit: () => suited.length === 1,
    takesNothing: () => takes() && trickAfter().points === 0,
    takesJack: () => takes() && trickAfter().points === -10,
    mustTake: () => legal.every(takes),
    stopsMoon: () => collectors(tricks).length === 1 && collectors([...tricks, trickAfter()]).length === 2,
    keepsMoon: () => collectors([...tricks, trickAfter()]).join() === String(seat),
    spendsHighest: () => suited.at(-1) === card && ![card, ...trick.map((play) => play.card)].some(scores),
    lowestOver: () => suited[0] === card && !trick.some((play) => isOver(play.card, card)) && higher.length > 0,
    leadsLowest: () => leads && lower.length === 0 && !takes(),
    leadsHighest: () => leads && higher.length === 0 && takes(),
    drawsQueen: () => leads && isOver('QS', card) && others.includes('QS'),
    mayBeBeaten: () => leads && higher.length === reason.count,
  }
}

test('every reason is true of its move, whichever legal move the search settles on', () => {
  const given = new Set()
  const random = seeded(1)
  for (let seed = 0; seed < 8; seed++) {
    for (const { state, mover, chosen } of matchSteps(seed, { jackOfDiamonds: random(2) === 0 })) {
      if (mover === null) continue
      const view = hearts.viewFor(state, mover)
      for (const each of 'pass' in chosen ? [chosen] : legalCards(view).map((play) => ({ play }))) {
        const reason = reasonFor(view, each)
        given.add(reason.fact)
        if (!claimsAbout(state, mover, each, reason)[reason.fact]()) expect.fail(JSON.stringify({ reason, each, view }))
      }
    }
  }
  expect(given).toEqual(new Set(Object.keys(en.reason).map((key) => key.replace(/_(one|other)$/, ''))))
})
