export { Coverage } from './coverage.ts'
export * from './leak-check.ts'
export * from './simulation.ts'
export type * from './subject.ts'
