export * from './gateway.ts'
export type * from './options.ts'
export * from './origin.ts'
export * from './quic/listener.ts'
