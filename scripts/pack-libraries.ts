import { resolve } from 'node:path'
import { answerHelp } from './help.ts'
import { packLibraries } from './libraries/pack.ts'

answerHelp(
  'pack:libraries -- [folder]',
  'Packs the kit as tarballs of JavaScript with types and source maps, into the folder or dist/libraries.',
)

for (const { filename } of await packLibraries(resolve(process.argv[2] ?? 'dist/libraries'))) console.log(filename)
