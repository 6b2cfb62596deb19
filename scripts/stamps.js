// Plain JavaScript, so that `is-built.js` can use it with no loader.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'

/**
 * @typedef {object} Product
 * @property {string} name
 * @property {string[]} inputs Globs, from the workspace's root.
 * @property {string} output
 */

const whatIsInstalled = 'node_modules/.pnpm/lock.yaml'
const sharedInputs = ['package.json', 'pnpm-lock.yaml', whatIsInstalled, 'tsconfig.base.json', 'scripts/targets.ts']

/** @type {(root: string, product: Product) => string} */
export const stampFile = (root, { name }) => join(root, 'dist/stamps', name)

/** @type {(root: string, product: Product) => string} */
export function hashOfInputs(root, { inputs }) {
  const files = globSync([...sharedInputs, ...inputs], { cwd: root, ignore: ['*/*/node_modules', '**/test'] })
  const hash = createHash('sha256')
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  return hash.digest('hex')
}

/**
 * It lists the output's files, so that deleting or adding one builds the output afresh.
 * @type {(root: string, product: Product, inputsHash: string) => string}
 */
export const stampOf = (root, { output }, inputsHash) =>
  [inputsHash, ...globSync(`${output}/**`, { cwd: root }).sort()].join('\n')

/** @type {(root: string, product: Product) => boolean} */
export function isFresh(root, product) {
  const stamp = stampFile(root, product)
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === stampOf(root, product, hashOfInputs(root, product))
}
