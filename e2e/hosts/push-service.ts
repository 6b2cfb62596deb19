import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
// @ts-expect-error It has no types.
import ece from 'http_ece'
import { makeCertificate } from './certificate.ts'

/** The key that signed an `Authorization` header by RFC 8292, if the signature holds and is meant for this origin. */
function signerOf(authorization: string, origin: string): string | undefined {
  const [, head, claims = '', signature = '', signer = ''] = /t=(.+)\.(.+)\.(.+), k=(.+)/.exec(authorization) ?? []
  const point = Buffer.from(signer, 'base64url')
  const [x, y] = [point.subarray(1, 33).toString('base64url'), point.subarray(33).toString('base64url')]
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
  const signed = Buffer.from(`${head}.${claims}`)
  const holds = verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'))
  return holds && JSON.parse(Buffer.from(claims, 'base64url').toString()).aud === origin ? signer : undefined
}

/** A push service on loopback, with one device. Only a server that is told to trust `certificate` can reach it. */
export async function startPushService(folder: string) {
  const { cert, key } = makeCertificate(folder, 'push', 'ecdsa')
  const device = createECDH('prime256v1')
  const keys = { p256dh: device.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') }
  const server = createServer({ cert: readFileSync(cert), key: readFileSync(key) }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  const origin = `https://localhost:${port}`

  const service = {
    certificate: cert,
    port,
    subscription: { endpoint: `${origin}/device`, keys },
    /** What it answers. */
    status: 201,
    connections: 0,
    pushes: [] as { text: string; signer: string | undefined; seconds: number }[],
    close: () => server.close().closeAllConnections(),
  }
  server.on('connection', () => service.connections++)
  server.on('request', (request, response) => {
    void buffer(request).then((body) => {
      const text = String(ece.decrypt(body, { version: 'aes128gcm', privateKey: device, authSecret: keys.auth }))
      const { authorization = '', ttl } = request.headers
      service.pushes.push({ text, signer: signerOf(authorization, origin), seconds: Number(ttl) })
      response.writeHead(service.status).end()
    })
  })
  return service
}
