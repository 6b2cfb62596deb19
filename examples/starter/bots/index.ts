// A defined game chooses its own moves: any legal one, until its definition has a `bot`.
export { game as bots } from '../rules/index.ts'
