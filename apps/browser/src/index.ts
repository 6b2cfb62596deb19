export * from './foreign-edits.ts'
export * from './one-intent.ts'
export * from './storage.ts'
