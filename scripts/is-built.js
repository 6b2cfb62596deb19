// Succeeds if `npm start` has nothing to install or build. It is plain JavaScript, because npx, pnpm and tsx take longer
// to start than the server does.
import { existsSync, readFileSync } from 'node:fs'

const list = 'dist/stamps/products.json'
if (!existsSync(list) || !existsSync('node_modules/tinyglobby')) process.exit(1)

const { isFresh } = await import('./stamps.js')
/** @type {import('./stamps.js').Product[]} */
const products = JSON.parse(readFileSync(list, 'utf8'))
if (!products.every((product) => isFresh(process.cwd(), product))) process.exit(1)
