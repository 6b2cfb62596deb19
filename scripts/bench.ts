import './build.ts'

await import('../bench/src/main.ts')
