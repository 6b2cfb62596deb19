export * from './foreign-edits.ts'
export * from './one-intent.ts'
export * from './patience.ts'
export * from './storage.ts'
