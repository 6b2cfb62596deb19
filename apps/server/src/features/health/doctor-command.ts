import { readFile } from 'node:fs/promises'
import { isIPv6 } from 'node:net'
import { type Finding, finding, findings } from '@seatkeeper/api/admin'
import { findKey } from '@seatkeeper/store/key'
import { addressFile, dialable, tokenFor } from '../../platform/http/own-address.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import { readSettings } from '../../platform/settings/file.ts'
import { examine } from './checks.ts'
import { doctorPath, found } from './finding.ts'
import { type Answer, ask } from './probe.ts'

const answerWithin = 60_000

async function addressOf({ DATABASE_URL, DATA_DIR, HOST, PORT }: Environment): Promise<string> {
  const written = DATABASE_URL ? '' : await readFile(addressFile(DATA_DIR), 'utf8').catch(() => '')
  return written || dialable(`http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${PORT}`)
}

function judgeAnswer(url: string, { status }: Answer): Finding {
  if (status === 401) return found('server_refuses', { url })
  return found(status >= 500 ? 'server_fails' : 'server_is_another', { url, status })
}

/** A running server examines itself, with the settings that it really has. */
async function gatherFindings(environment: Environment): Promise<Finding[]> {
  const url = await addressOf(environment)
  // Another user's key cannot be read, which the server's refusal then explains.
  const key = await findKey(environment).catch(() => undefined)
  const headers = key ? { authorization: `Bearer ${tokenFor(key, 'doctor')}` } : {}
  const answer = await ask(url + doctorPath, headers, answerWithin)
  const told = 'json' in answer ? finding.array().safeParse(answer.json).data : undefined
  if (told) return told
  const { settings } = await readSettings(environment.CONFIG_FILE)
  const why = 'reason' in answer ? found('server_down', { url, ...answer }) : judgeAnswer(url, answer)
  return examine({ environment, settings }, [why])
}

function inWords({ code, values }: Finding) {
  const { check, level, says, remedy } = findings[code]
  const fill = (text: string) => text.replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]))
  return { check, level, code, says: fill(says), remedy: fill(remedy) || null }
}

/** Prints the findings, and says whether none is a failure. */
export async function doctor(environment: Environment, asJson: boolean): Promise<boolean> {
  const results = (await gatherFindings(environment)).map(inWords)
  const ok = results.every(({ level }) => level !== 'failure')
  if (asJson) console.log(JSON.stringify({ ok, findings: results }, null, 2))
  else {
    for (const { level, check, says, remedy } of results) {
      console.log(`${level.toUpperCase().padEnd(9)}${check.padEnd(11)}${says}`)
      if (remedy) console.log(`${' '.repeat(20)}${remedy}`)
    }
  }
  return ok
}
