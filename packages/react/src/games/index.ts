export * from './game-ui.ts'
export * from './ScoreTable.tsx'
export * from './seats.ts'
export * from './table-preferences.ts'
