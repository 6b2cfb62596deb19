export type * from './client.ts'
export type * from './events.ts'
export type * from './seams.ts'
export type * from './snapshot.ts'
