import { buildAll } from './build-all.ts'
import { answerHelp } from './help.ts'

answerHelp('build', 'Builds the server, the players’ app and the console into dist/, where their source has changed.')
await buildAll()
