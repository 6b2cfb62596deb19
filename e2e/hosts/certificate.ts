import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

/** A self-signed certificate for `localhost`, which nothing trusts unless it is told to. */
export function makeCertificate(
  folder: string,
  name = 'server',
  kind: 'rsa' | 'ecdsa' = 'rsa',
): { cert: string; key: string } {
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)]
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost']
  const newKey = kind === 'rsa' ? ['rsa:2048'] : ['ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1']
  const request = ['req', '-x509', '-newkey', ...newKey, '-nodes', '-days', '2', ...subject]
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' })
  return { cert, key }
}
