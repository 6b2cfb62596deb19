export * from './records.ts'
export * from './timeline.ts'
