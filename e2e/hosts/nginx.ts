import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { nginxFor, reservePort } from '@seatkeeper/testkit'
import { makeCertificate } from './certificate.ts'

/** As in docs/hosts/deployment.md. */
export const forwarding = `proxy_http_version 1.1; proxy_buffering off;
  proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto $scheme;
  proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;`

export interface NginxOptions {
  port?: number
  /** With it, nginx speaks HTTP/2. */
  tls?: boolean
}

export async function startNginx(locations: string, { port, tls }: NginxOptions = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-nginx-'))
  port ??= await reservePort()
  const files = tls && makeCertificate(folder)
  const secure = files ? `ssl http2; ssl_certificate ${files.cert}; ssl_certificate_key ${files.key}` : ''
  const service = await nginxFor(`server { listen 127.0.0.1:${port} ${secure}; ${locations} }`, port, folder)
  await service.start()
  return { port, stop: () => service.kill().then(() => rm(folder, { recursive: true })) }
}
