import { defineGame } from '@seatkeeper/table'

/** Two players take one to three sticks in turn. Whoever takes the last one wins. */
export const sticks = defineGame({
  id: 'sticks',
  title: { en: 'Sticks' },
  seats: 2,
  setup: () => ({ left: 21, turn: 0 }),
  turn: (state) => state.turn,
  moves: {
    take({ state, seat }, count: number) {
      state.left -= count
      state.turn = 1 - seat
    },
  },
  legal: ({ left }) => ({ take: [1, 2, 3].filter((count) => count <= left) }),
  view: (state) => state,
  result: ({ left, turn }) => left === 0 && { winner: 1 - turn },
  // Leaves a multiple of four when it can.
  bot: ({ view }) => ({ name: 'take', choice: view.left % 4 || 1 }),
})
