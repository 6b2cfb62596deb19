import { readFile } from 'node:fs/promises'
import { join as path } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { glob } from 'tinyglobby'
import { expect, test } from 'vitest'

const read = (file) => readFile(path(repositoryRoot, file), 'utf8')

/** A comment before a block of code names the file that it is from. */
async function blocksOf(page) {
  const blocks = (await read(page)).matchAll(/(?:<!-- (\S+) -->\n\n)?^```(\w*)\n(.*?)^```$/gms)
  return [...blocks].map(([, file, language, code]) => ({ file, language, code }))
}

test('the tutorial shows every file of its example, whole, and no other code', async () => {
  const shown = (await blocksOf('docs/games/tutorial.md')).filter(({ language }) => language !== 'sh')
  const files = await glob('examples/sticks/*', {
    cwd: repositoryRoot,
    ignore: ['**/README.md', '**/package-lock.json'],
  })
  const texts = await Promise.all(files.map(async (file) => [file, await read(file)]))
  expect(Object.fromEntries(shown.map(({ file, code }) => [file, code]))).toEqual(Object.fromEntries(texts))
})

test.for(['rules', 'react', 'server', 'testing'])(
  'the code that %s.md takes from a file is in that file',
  async (name) => {
    const taken = (await blocksOf(`docs/games/${name}.md`)).filter(({ file }) => file)
    expect(taken).not.toEqual([])
    for (const { file, code } of taken) expect(await read(file)).toContain(code)
  },
)
