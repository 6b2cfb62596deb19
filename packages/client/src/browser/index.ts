export * from './page.ts'
export * from './storage.ts'
