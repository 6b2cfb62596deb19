import { execFileSync } from 'node:child_process'
import { appendFileSync, chmodSync, chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { reservePort, Service } from '@seatkeeper/testkit'
import which from 'which'
import { makeCertificate } from './certificate.ts'

const debian = '/usr/lib/postgresql'
const searchPath = [
  process.env.PATH,
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
]
const locate = (program: string) => which.sync(program, { nothrow: true, path: searchPath.join(':') }) ?? ''

export const missingForOwnPostgres = () =>
  ['initdb', 'postgres', 'pgbouncer', 'openssl'].filter((program) => !locate(program))

/** Neither program runs as root. */
const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined
const handOver = (path: string) => nobody && chownSync(path, nobody.uid, nobody.gid)

/** A PostgreSQL in `folder` that takes only TLS, with a private certificate, and keeps New York's time. */
export async function strictPostgres(folder: string) {
  const port = await reservePort()
  const data = join(folder, 'data')
  const { cert, key } = makeCertificate(folder)
  chmodSync(key, 0o600)
  for (const path of [folder, cert, key]) handOver(path)
  const as = { ...nobody, cwd: folder }
  execFileSync(locate('initdb'), ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'], {
    ...as,
    stdio: 'pipe',
  })
  writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n')
  const settings = {
    listen_addresses: '127.0.0.1',
    port,
    unix_socket_directories: '',
    ssl: 'on',
    ssl_cert_file: cert,
    ssl_key_file: key,
    timezone: 'America/New_York',
    datestyle: 'SQL, DMY',
    log_min_messages: 'panic',
  }
  appendFileSync(
    join(data, 'postgresql.conf'),
    Object.entries(settings)
      .map(([name, value]) => `${name} = '${value}'\n`)
      .join(''),
  )
  return Object.assign(new Service(port, locate('postgres'), ['-D', data], as), { cert })
}

/** PgBouncer in transaction mode, which hands its few sessions round in turn. */
export async function pgBouncer(folder: string, postgresPort: number, users: string[]): Promise<Service> {
  const port = await reservePort()
  writeFileSync(join(folder, 'users.txt'), users.map((user) => `"${user}" ""\n`).join(''))
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=127.0.0.1 port=${postgresPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_lifetime = 1
server_tls_sslmode = require
`,
  )
  return new Service(port, locate('pgbouncer'), ['--quiet', 'pgbouncer.ini'], { ...nobody, cwd: folder })
}
