import { randomInt } from 'node:crypto'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:net'

const host = '127.0.0.1'

/** Below the ports that systems hand out by themselves, which start at 32768 or higher. */
const range = { from: 20_000, to: 32_768 }

/**
 * A port that stays free until a program binds it, and while that program is down. The UDP port of the same number
 * marks it as taken for other test processes, until this one ends.
 */
export async function reservePort(): Promise<number> {
  const port = randomInt(range.from, range.to)
  const mark = createSocket('udp4').unref()
  try {
    await once(mark.bind(port, host), 'listening')
    const trial = createServer().listen(port, host)
    await once(trial, 'listening')
    await once(trial.close(), 'close')
    return port
  } catch (error) {
    mark.close()
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error
    return reservePort()
  }
}

/** The same for UDP. Here it is the TCP port of that number that marks it as taken. */
export async function reserveUdpPort(): Promise<number> {
  const port = randomInt(range.from, range.to)
  const mark = createServer().unref()
  const trial = createSocket('udp4')
  try {
    await once(mark.listen(port, host), 'listening')
    await once(trial.bind(port, host), 'listening')
    return port
  } catch (error) {
    mark.close()
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error
    return await reserveUdpPort()
  } finally {
    await once(trial.close(), 'close')
  }
}
