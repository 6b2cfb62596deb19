import { KeyObject, webcrypto } from 'node:crypto'
import { type Certificate, type CertificateSource, day } from './certificate.ts'

const usedFor = 7 * day
/** At each end, for a device whose clock is wrong. */
const margin = 3 * day

async function makeCertificate(now: number): Promise<Certificate> {
  // Loaded only when needed, and in this order: the library needs the polyfill, which changes a global.
  await import('reflect-metadata')
  const { X509CertificateGenerator } = await import('@peculiar/x509')
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify'])
  const certificate = await X509CertificateGenerator.createSelfSigned({
    name: 'CN=Seatkeeper',
    notBefore: new Date(now - margin),
    notAfter: new Date(now + usedFor + margin),
    signingAlgorithm: algorithm,
    keys,
  })
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString()
  return { cert: certificate.toString('pem'), key }
}

/** A new one each week, which a page trusts by its hash. */
export function selfMadeCertificate(): CertificateSource {
  let latest: { certificate: Certificate; madeAt: number } | undefined
  return async () => {
    const now = Date.now()
    if (!latest || now >= latest.madeAt + usedFor || now < latest.madeAt - day) {
      latest = { certificate: await makeCertificate(now), madeAt: now }
    }
    return latest.certificate
  }
}
