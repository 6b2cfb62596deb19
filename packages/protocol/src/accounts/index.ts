export * from './bodies.ts'
export * from './names.ts'
export * from './pages.ts'
export * from './profile.ts'
