// Loaded into a server with --import. Its wall clock is ahead by the milliseconds in the file that CLOCK_FILE names.
import { readFileSync, watchFile } from 'node:fs'

const file = String(process.env.CLOCK_FILE)
const read = () => Number(readFileSync(file, 'utf8'))
let ahead = read()
watchFile(file, { interval: 20, persistent: false }, () => {
  ahead = read()
})

const now = Date.now.bind(Date)
Date.now = () => now() + ahead
globalThis.Date = new Proxy(Date, {
  construct: (target, given, newTarget) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], newTarget),
})
