export * from './reports.ts'
export * from './text.ts'
