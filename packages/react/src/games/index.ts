export * from './game-ui.ts'
export * from './seats.ts'
