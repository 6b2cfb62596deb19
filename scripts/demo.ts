import './build.ts'

await import('../apps/demo/src/main.ts')
