// It is only compiled: each type must be inferred from the definition, through to the hooks.
import { useMove, useView } from '@seatkeeper/react'
import { defineGame } from '@seatkeeper/table'
import * as z from 'zod'

const game = defineGame({
  id: 'types',
  seats: [2, 6],
  options: z.object({ goal: z.int().default(10) }),
  setup: ({ options, random }) => ({ goal: options.goal, die: random(6), word: 'owl', shapes: [] as string[] }),
  turn: ({ die }) => die % 2,
  moves: {
    roll({ state, random }) {
      state.die = random(6)
    },
    show({ state }, shape: 'rock' | 'paper') {
      state.shapes.push(shape)
    },
    guess({ state }, word: string) {
      state.word = word
    },
  },
  legal: ({ die }) => (die > 2 ? { roll: true } : { show: ['rock', 'paper'], guess: z.string() }),
  view: ({ goal, die }) => ({ goal, die }),
  result: ({ die, goal }) => (die > goal ? { winner: 0 } : undefined),
  bot: ({ view, legal }) => (view.die > 2 ? { name: 'roll' } : (legal[0] ?? { name: 'show', choice: 'rock' })),
})

export function useEachType(): void {
  const view = useView(game)
  const { play, can, choices } = useMove(game)
  const shapes: ('rock' | 'paper')[] = choices('show')
  if (view.die < view.goal && can('show')) play('show', shapes[0] ?? 'rock')
  if (can('show', 'paper')) play('guess', 'hen')
  play('roll')

  // @ts-expect-error: the view does not show it
  play('guess', view.word)
  // @ts-expect-error: there is no such move
  play('fold')
  // @ts-expect-error: there is no such shape
  play('show', 'scissors')
  // @ts-expect-error: it needs a choice
  play('guess')
  // @ts-expect-error: it takes no choice
  play('roll', 6)
}

/** Choices may be objects and tuples, and `legal` may come before `moves`. */
export const walk = defineGame({
  id: 'walk',
  seats: 3,
  setup: () => ({ height: 0 }),
  turn: () => 0,
  legal: ({ height }, seat) => ({ go: [{ way: 'up', by: 1 }], swap: height > 1 && [[seat, 2]] }),
  moves: {
    go({ state }, to: { way: 'up' | 'down'; by: number }) {
      state.height += to.by
    },
    swap({ state }, [a, b]: [number, number]) {
      state.height = a - b
    },
  },
  view: ({ height }) => ({ height }),
  result: ({ height }) => height > 3 && { scores: [1, 2, 3] },
  predict({ view }, move) {
    if (move.name === 'go') view.height += move.choice.by
  },
})
