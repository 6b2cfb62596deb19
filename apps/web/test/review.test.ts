import { sortCards } from '@seatkeeper/cards'
import { douDizhuBots } from '@seatkeeper/dou-dizhu/bots'
import { douDizhuCoach } from '@seatkeeper/dou-dizhu/bots/coach'
import { douDizhu, PACK, RANK_ORDER, takeFrom } from '@seatkeeper/dou-dizhu/rules'
import { heartsBots } from '@seatkeeper/hearts/bots'
import { heartsCoach } from '@seatkeeper/hearts/bots/coach'
import { hearts } from '@seatkeeper/hearts/rules'
import { describe, expect, test } from 'vitest'
import { diceFor } from '../src/coach/dice.ts'
import { advise, judge } from '../src/coach/judge.ts'
import { decisionsOf } from '../src/review/decisions.ts'
import { Journal } from './journal.ts'

const decisionsIn = (journal) => decisionsOf(journal.game, journal.frames, 'ada')
const review = (coach, journal) => judge(coach, decisionsIn(journal), () => {})

const HEARTS_HANDS = [
  '2C 2D 3D 4D 2S 3S 5S 6S 9S QS 2H 3H 4H',
  '3C 4C 6C 7C KC AC 5D 6D JD 4S 5H 6H 7H',
  '8C 9C TC JC QC 7D 8D QD 7S KS 8H 9H TH',
  '5C 9D TD KD AD 8S TS JS AS JH QH KH AH',
]

function playHearts(journal, cards) {
  return cards.split(' ').map((play) => journal.move(journal.state.game.public.turn, { play }))
}

/** Ada is last to a trick of low spades, and holds the queen among many lower ones. */
function beforeTheQueen(hands = HEARTS_HANDS) {
  const journal = new Journal(hearts)
  journal.add({ type: 'dealt', game: { hands: hands.map((hand) => sortCards(hand.split(' '))), leader: 0 } })
  playHearts(journal, '2C AC 8C 5C 4S 7S 8S')
  return journal
}

/** Ada has no run, no two and no joker. */
const HOPELESS_DEAL = ['33344667799TTQQKA', '345567889TJJQKA2B', '45567889TJJQKA22R']

function douDizhuDeal(ranks) {
  let faceDown = PACK
  const hands = ranks.map((own) => {
    const hand = takeFrom(
      faceDown,
      [...own].map((rank) => RANK_ORDER.indexOf(rank)),
    )
    faceDown = faceDown.filter((card) => !hand.includes(card))
    return hand
  })
  const journal = new Journal(douDizhu)
  journal.add({ type: 'dealt', game: { hands, faceDown, firstBidder: 0 } })
  return journal
}

describe('a planted blunder is found, and priced about right', () => {
  test('taking one’s own queen of spades', () => {
    const journal = beforeTheQueen()
    const [step] = playHearts(journal, 'QS')
    const { judged, findings } = review(heartsCoach, journal)
    // The two of clubs was forced.
    expect(judged).toBe(1)
    expect(findings).toMatchObject([{ seq: step - 1, made: { play: 'QS' }, isClear: true }])
    // Thirteen points now, less the small chance of being left with her anyway.
    expect(findings[0].loss).toBeGreaterThan(10)
    expect(findings[0].loss).toBeLessThan(14)
  })

  test('passing away the low cards that guard the top spades', () => {
    const journal = new Journal(hearts)
    const swapped = { '5S': 'AS', AS: '5S', '6S': 'KS', KS: '6S' }
    const hands = HEARTS_HANDS.map((hand) => hand.replace(/[56AK]S/g, (card) => swapped[card]))
    journal.add({ type: 'dealt', game: { hands: hands.map((hand) => sortCards(hand.split(' '))), leader: null } })
    journal.move(0, { pass: ['2S', '3S', '9S'] })
    expect(review(heartsCoach, journal).findings).toMatchObject([{ made: { pass: ['2S', '3S', '9S'] }, isClear: true }])
  })

  test('leading a low single to a peasant’s last card, with a sure win in hand', () => {
    const journal = douDizhuDeal(['33456789TJQKA22BR', '3456789TJQKA2AAKK', '344556677889TTJJ2'])
    const play = (seat, ranks) =>
      journal.move(seat, {
        play: takeFrom(
          journal.state.game.hands[seat],
          [...ranks].map((rank) => RANK_ORDER.indexOf(rank)),
        ),
      })
    const passes = (...seats) => seats.forEach((seat) => journal.move(seat, 'pass'))
    journal.move(0, { bid: 3 })
    play(0, '9')
    play(1, 'K')
    passes(2, 0)
    for (const ranks of ['3456789TJQK', 'AAAK']) {
      play(1, ranks)
      passes(2)
      if (ranks !== 'AAAK') passes(0)
    }
    play(0, 'BR')
    passes(1, 2)
    for (const ranks of ['3456789TJQKA', 'QQ']) {
      play(0, ranks)
      passes(1, 2)
    }
    const step = play(0, '3')
    const decision = decisionsIn(journal).at(-1)
    const { findings } = judge(douDizhuCoach, [decision], () => {})
    expect(findings).toMatchObject([{ seq: step - 1, isClear: true }])
    // The stake is 6. The pair of twos first wins two stakes, and the three loses two, unless the last card is a three too.
    expect(findings[0].loss).toBeGreaterThan(20)
    expect(findings[0].loss).toBeLessThanOrEqual(24)
  })

  test('bidding 3 on a hopeless hand', () => {
    const journal = douDizhuDeal(HOPELESS_DEAL)
    journal.move(0, { bid: 3 })
    const [finding] = review(douDizhuCoach, journal).findings
    expect(finding).toMatchObject({ made: { bid: 3 }, advice: { move: 'pass' }, isClear: true })
    expect(finding.loss).toBeGreaterThan(2)
  })
})

test('the cards that the player could not see change nothing', () => {
  const journals = [
    HEARTS_HANDS,
    HEARTS_HANDS.map((hand) => hand.replace(/5D|AH/, (card) => (card === 'AH' ? '5D' : 'AH'))),
  ].map(beforeTheQueen)
  for (const journal of journals) playHearts(journal, 'QS')
  expect(journals[0].state.game.holdings).not.toEqual(journals[1].state.game.holdings)
  expect(decisionsIn(journals[0])).toEqual(decisionsIn(journals[1]))
  expect(review(heartsCoach, journals[0])).toEqual(review(heartsCoach, journals[1]))

  const [own, next, last] = HOPELESS_DEAL
  const deals = [douDizhuDeal([own, next, last]), douDizhuDeal([own, last, next])]
  for (const journal of deals) journal.move(0, { bid: 2 })
  expect(review(douDizhuCoach, deals[0]).findings).toHaveLength(1)
  expect(review(douDizhuCoach, deals[0])).toEqual(review(douDizhuCoach, deals[1]))
})

test('neither the stand-in’s move nor one taken back is the player’s', () => {
  const byStandIn = beforeTheQueen()
  byStandIn.move(0, { play: 'QS' }, 'stood_in')
  expect(review(heartsCoach, byStandIn)).toEqual({ judged: 0, findings: [] })

  const undone = beforeTheQueen()
  const position = undone.state.game
  const [from] = playHearts(undone, 'QS')
  undone.add({ type: 'taken_back', seat: 0, what: 'move', from, position })
  playHearts(undone, '3S')
  expect(decisionsIn(undone).map(({ event }) => event)).toEqual(['2C', '3S'])
})

test('the figure that is shown owes nothing to the luck that put its decision on the shortlist', () => {
  // No move is better than another, but each sample is off by up to ten points.
  const coach = {
    advise: () => ({ move: 'other' }),
    choiceIn: () => 'own',
    sampleLoss: (_view, _made, _advised, random) => () => random(21) - 10,
    negligibleLoss: 0,
  }
  const decisions = Array.from({ length: 200 }, (_, seq) => ({ seq, view: seq }))
  const { findings } = judge(coach, decisions, () => {})
  expect(findings.length).toBeGreaterThan(0)
  for (const { isClear, loss, standardError } of findings) {
    expect(isClear).toBe(false)
    expect(loss).toBeLessThan(4)
    expect(standardError).toBeCloseTo(1.24, 0)
  }
})

test.for([
  { id: 'hearts', game: hearts, bots: heartsBots, coach: heartsCoach, options: { target: 1 } },
  { id: 'dou-dizhu', game: douDizhu, bots: douDizhuBots, coach: douDizhuCoach, options: { hands: 1 } },
])('someone who follows every hint in $id is told of no mistake', ({ game, bots, coach, options }) => {
  const random = diceFor(1, 'advice')
  const choose = (view, seat) => (seat === 0 ? advise(coach, view).move : bots.choose(view, 'intermediate', random))
  const { judged, findings } = review(coach, new Journal(game, options).playToTheEnd(choose, random))
  expect(judged).toBeGreaterThan(0)
  expect(findings).toEqual([])
})
