export * from './connection/ConnectionGuard.tsx'
export * from './connection/hooks.ts'
export * from './lab/fault-injector.ts'
