import './build.ts'

await import('../apps/demo/src/benchmark/main.ts')
