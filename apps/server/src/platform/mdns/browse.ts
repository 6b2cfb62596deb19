import { isIPv4 } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { Bonjour, type Service, type ServiceConfig } from 'bonjour-service'
import type { MulticastInterface } from './multicast-interfaces.ts'
import { serviceType } from './service-type.ts'

/** Wi-Fi does not resend a lost multicast packet. */
const askEvery = 1_000

export interface HeardServer {
  name: string
  /** Its `.local` address, unless what it announced is no such host name. */
  url: string | null
  addresses: string[]
}

// Anyone on the network chooses these words, and a terminal obeys control characters.
const asText = (name: string) => name.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\uFFFD')
const isLocalName = (host: string) => /^[a-z\d-]+\.local$/i.test(host)

function urlsOf({ addresses = [], referer, port }: Service): string[] {
  const announced = addresses.filter((address) => isIPv4(address))
  const hosts = announced.length === 0 && referer ? [referer.address] : announced
  return hosts.map((host) => `http://${host}:${port}`)
}

async function listenOn({ address }: MulticastInterface, milliseconds: number): Promise<Service[]> {
  // Its types omit the options that it hands to the socket.
  const options: Partial<ServiceConfig> & { interface: string; bind: string } = { interface: address, bind: '0.0.0.0' }
  const bonjour = new Bonjour(options)
  const browser = bonjour.find({ type: serviceType })
  const asking = setInterval(() => browser.update(), askEvery)
  await sleep(milliseconds)
  clearInterval(asking)
  bonjour.destroy()
  return browser.services
}

/** The servers that answer in time, in order of name. One that is heard on several interfaces is listed once. */
export async function browse(interfaces: MulticastInterface[], milliseconds: number): Promise<HeardServer[]> {
  const heard = await Promise.all(interfaces.map((found) => listenOn(found, milliseconds)))
  const servers = new Map<string, HeardServer>()
  for (const service of heard.flat()) {
    const { fqdn, name, host, port } = service
    servers.set(fqdn, {
      name: asText(name),
      url: isLocalName(host) ? `http://${host}:${port}` : null,
      addresses: [...new Set([...(servers.get(fqdn)?.addresses ?? []), ...urlsOf(service)])],
    })
  }
  return [...servers.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'))
}
