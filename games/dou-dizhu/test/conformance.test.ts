import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { combinationOf, countsOf, douDizhu, legalMoves, PACK, playsFrom, RANK_ORDER, takeFrom } from '../rules/index.ts'
import { cards, dealt, decision, play, ranksOf } from './playing.ts'

const inOrder = (words: string[]) => words.toSorted()
const folder = process.env.DOU_DIZHU_RECORDS
const linesOf = (file) => readFileSync(join(folder, file), 'utf8').trim().split('\n')

describe.skipIf(!folder)('the records in DOU_DIZHU_RECORDS', () => {
  const row = (ranks, combination) => [ranks, combination?.kind, RANK_ORDER[combination?.rank]].join('\t')

  test('every combination has its kind and rank, and there is no other', () => {
    const recorded = linesOf('combinations.tsv')
    const misread = recorded.filter((line) => {
      const [ranks] = line.split('\t')
      return row(ranks, combinationOf(cards(ranks))) !== line
    })
    expect(misread).toEqual([])
    const ours = playsFrom(countsOf(PACK)).map((play) => row(ranksOf(takeFrom(PACK, play.strengths)), play))
    expect(ours.sort()).toEqual(recorded.sort())
  })

  test('every hand gives the recorded legal moves and winner', () => {
    const lines = linesOf('hands.jsonl')
    for (const [index, line] of lines.entries()) checkHand(JSON.parse(line), `line ${index + 1}`)
  })
})

function checkHand({ dealt: [landlord, ...peasants], plays, winner }, where) {
  let state = play(dealt([landlord.slice(3), ...peasants]), '=3')
  expect(ranksOf(state.hands[0]), where).toBe(landlord)
  const word = (move) => (move === 'pass' ? '-' : move)
  for (const [seat, move, legal] of plays) {
    const moves = inOrder(legal.split(' '))
    const offered = legalMoves(douDizhu.viewFor(state, seat)).map((move) => (move.play ? ranksOf(move.play) : move))
    const leads = playsFrom(countsOf(state.hands[seat])).map(({ strengths }) => ranksOf(takeFrom(PACK, strengths)))
    const accepted = ['pass', ...leads].filter((tried) => 'event' in decision(state, word(tried)))
    expect(
      { turn: state.public.turn, offered: inOrder(offered), accepted: inOrder(accepted) },
      `${where}, ${move}`,
    ).toEqual({
      turn: seat,
      offered: moves,
      accepted: moves,
    })
    state = play(state, word(move))
  }
  expect(
    state.public.sheet.map((score) => score.winner),
    where,
  ).toEqual([winner])
}
