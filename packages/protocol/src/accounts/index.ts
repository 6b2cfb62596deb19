export * from './bodies.ts'
export * from './names.ts'
