import { parentPort, workerData } from 'node:worker_threads'
import { z } from 'zod'
import { multicastInterfaces } from './multicast-interfaces.ts'
import { serviceType } from './service-type.ts'

const { name, port } = z.object({ name: z.string(), port: z.number() }).parse(workerData)
// Left to itself, ciao misses an interface that `ip link` shows as eth0@if2, and also announces 127.0.0.1.
const interfaces = (await multicastInterfaces()).map((found) => found.name)
// Not sooner: once loaded, it prints a thread's uncaught error and exits, so the server would not learn the cause.
const { default: ciao } = await import('@homebridge/ciao')
const responder = ciao.getResponder({ interface: [...interfaces] })

async function claim(attempt: number): Promise<void> {
  const hostname = attempt === 1 ? name : `${name}-${attempt}`
  const service = responder.createService({
    name: hostname,
    hostname,
    type: serviceType,
    port,
    restrictedAddresses: interfaces,
    // The server listens on IPv4 only.
    disabledIpv6: true,
  })
  // The name is taken. What ciao would use instead ends in "-(2)", which is no valid host name.
  service.once('name-change', () => void service.destroy().then(() => claim(attempt + 1)))
  await service.advertise()
  if (!service.isDestroyed()) parentPort?.postMessage(`${hostname}.local`)
}

parentPort?.once('message', () => void responder.shutdown().finally(() => process.exit()))
void claim(1)
