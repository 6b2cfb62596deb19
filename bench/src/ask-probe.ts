import { once } from 'node:events'
import { get } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { repositoryRoot } from '@seatkeeper/testkit'

const probe = pathToFileURL(join(repositoryRoot, 'bench/src/probe.js')).href

/** The environment that loads `probe.js` into a server. */
export const withProbe = (socket: string) => ({
  NODE_ENV: 'production',
  NODE_OPTIONS: `--expose-gc --import ${probe}`,
  PROBE_SOCKET: socket,
})

export async function askProbe<Answer>(socketPath: string, question: string): Promise<Answer> {
  const [response] = await once(get({ socketPath, path: `/${question}`, agent: false }), 'response')
  return (await json(response)) as Answer
}
