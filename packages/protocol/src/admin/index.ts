export * from './audit.ts'
export * from './endpoint.ts'
export * from './fields.ts'
export * from './staff.ts'
