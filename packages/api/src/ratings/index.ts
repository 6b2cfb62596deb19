export * from './leaderboard.ts'
export * from './ledger.ts'
