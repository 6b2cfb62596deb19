import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Service } from './service.ts'

/** nginx with `site` as its whole `http` block, and its files in `folder`. It is not started yet. */
export async function nginxFor(site: string, port: number, folder: string): Promise<Service> {
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`)
  const main = `daemon off; master_process off; pid nginx.pid; events { worker_connections 16384; }
    http { access_log off; ${paths.join(' ')}\n${site} }`
  await writeFile(join(folder, 'nginx.conf'), main)
  return new Service(port, 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'])
}
