export * from './chance.ts'
export * from './deck.ts'
