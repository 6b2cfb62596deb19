export * from './base-path.ts'
export * from './call.ts'
export * from './use-api.ts'
export * from './use-submit.ts'
