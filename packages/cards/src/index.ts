export { anyOf, shuffled } from '@seatkeeper/table'
export * from './deck.ts'
